// Problems with ≈. Rounding works exactly and rounds the result; an estimate rounds first.
#pragma once

#include "core/base/result.h"
#include "core/generators/arithmetic/maths/problem.h"

namespace ws::arithmetic {

/// What the books ask of a quotient that does not come out.
constexpr Number usualRounding{1, 100};

/// `place` is a power of ten, or 0 for an estimate.
Token aboutSign(const Number &place);

/// As solved(), for a statement whose sides are in good order.
Result<Problem> solvedApproximation(Problem problem);
Result<Problem> roundedProblem(TokenSpan expression, const Number &place);

/// With numbers near those given, which can be worked in the head. Expects no fractions.
Tokens estimatedExpression(TokenSpan expression);

/// How many places of a quotient the pupil needs, to round it or to see it recur.
int placesToDivide(const Problem &problem);

/// In brackets, what the pupil must know to give the one right answer: how far to round, or what
/// to turn a percentage into. Empty for most problems.
QString noteOf(const Problem &problem);

} // namespace ws::arithmetic
