// The order in which a teacher writes a calculation in columns on the board.
#pragma once

#include "core/generators/arithmetic/maths/working.h"

namespace ws::arithmetic {

/// No calculation has as many steps.
constexpr int mostWorkingSteps = 100;

/// From 1, which is what is given. Marks that are written together have one step.
int stepOf(const Mark &mark, const Working &working);
int stepOf(const Bar &bar, const Working &working);

} // namespace ws::arithmetic
