// 解方程 by doing the same to both sides.
#pragma once

#include "core/generators/arithmetic/maths/problem.h"

namespace ws::arithmetic {

/// Each line is an equation with the same solution, and the last is x = that.
std::vector<Tokens> balancingLines(const Problem &problem);

/// For the check: one side with the solution in the place of x, and then its value.
Tokens checkedSide(TokenSpan side);

} // namespace ws::arithmetic
