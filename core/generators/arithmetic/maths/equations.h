// Equations in x. One may hold x once in any place, or often if it is linear.
#pragma once

#include "core/base/result.h"
#include "core/generators/arithmetic/maths/problem.h"

namespace ws::arithmetic {

/// slope × x + constant. Either may be negative.
struct Linear
{
    Number slope;
    Number constant;
};

/// None if x is multiplied by x or divides, or after an overflow.
std::optional<Linear> linearOf(TokenSpan expression);

/// As solved(), for a statement whose sides are in good order.
Result<Problem> solvedEquation(Problem problem);

} // namespace ws::arithmetic
