// Suits a copybook's rows to the room that they have.
#pragma once

#include "core/generators/copybook/piece.h"
#include "core/generators/copybook/set/rows.h"

namespace ws::copybook {

constexpr int maxPages = 3000;

/// Refuses cells that are too large for the page, and more than maxPages.
Result<Run> fittedRun(const Pieces &pieces, const Settings &settings, const Room &room,
                      const hanzi::StrokeData &strokes);

} // namespace ws::copybook
