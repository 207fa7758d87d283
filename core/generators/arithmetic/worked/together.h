// Doing in one line all the operations that do not wait for each other.
#pragma once

#include "core/generators/arithmetic/maths/problem.h"

namespace ws::arithmetic {

/// (36 + 64) + (58 + 42) becomes 100 + 100. What holds x is left. False if nothing could be done.
bool workTogether(Tokens &expression);

} // namespace ws::arithmetic
