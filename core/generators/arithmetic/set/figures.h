// Drawing one problem in its form, for the sheet and the key at once.
#pragma once

#include "core/generators/arithmetic/set/style.h"

namespace ws::arithmetic {

/// Draws with the top left corner at `origin`. The extent includes the room for the working.
Extent drawProblem(Drawing &drawing, QPointF origin, const Problem &problem,
                   const PartProblems &part, const Style &style);

} // namespace ws::arithmetic
