// Drawing one task, for the sheet and the key at once. Pictures grow with the type.
#pragma once

#include "core/generators/arithmetic/set/style.h"

namespace ws::arithmetic {

/// Draws with the top left corner at `origin`.
Extent drawTask(Drawing &drawing, QPointF origin, const Task &task, const Style &style);

bool isWrittenInWords(const Task &task);
/// Expects a task that is written in words. `leftMm` is where it starts in its block.
Transcript transcriptOf(const Task &task, const Style &style, double leftMm, Side side);

} // namespace ws::arithmetic
