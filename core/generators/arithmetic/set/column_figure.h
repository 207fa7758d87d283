// Drawing a calculation in columns, with its check beside it.
#pragma once

#include "core/generators/arithmetic/set/style.h"

namespace ws::arithmetic {

Extent drawColumns(Drawing &drawing, QPointF origin, const Problem &problem,
                   const PartProblems &part, const Style &style);

} // namespace ws::arithmetic
