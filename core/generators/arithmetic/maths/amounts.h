// Statements with units: 3 m 40 cm = ? cm, 1 yuan − 4 jiao = ? jiao, 2 kg ○ 1900 g.
#pragma once

#include "core/base/result.h"
#include "core/generators/arithmetic/maths/problem.h"

namespace ws::arithmetic {

/// As solved(). The blanks are the relation, or all the numbers of a side that is one amount.
Result<Problem> solvedAmounts(Problem problem);

} // namespace ws::arithmetic
