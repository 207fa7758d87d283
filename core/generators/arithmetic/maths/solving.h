// Working out the blanks of a statement that no maker vouches for: a typed one, or one from a file.
#pragma once

#include "core/base/result.h"
#include "core/generators/arithmetic/maths/problem.h"

namespace ws::arithmetic {

bool isWholeDivision(TokenSpan tokens);
/// 12 : 18 = ? : ?
bool asksSimplestRatio(const Problem &problem);

/// Takes any tokens that hold one relation. Fills in the blanks, or makes one of the
/// answer if there are none. Refuses what has no single answer that a pupil can reach.
Result<Problem> solved(Problem problem);

/// Takes any tokens. True if they ask something, and the blanks hold the only answer.
bool isSound(const Problem &problem);

} // namespace ws::arithmetic
