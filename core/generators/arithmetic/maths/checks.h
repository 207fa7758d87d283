// What every solver asks of a statement, and how it refuses one.
#pragma once

#include "core/base/result.h"
#include "core/generators/arithmetic/maths/problem.h"

namespace ws::arithmetic {

Error noSingleAnswer();
Error notTrue();

/// Whether numbers, signs and brackets stand in good order.
Status checkOrder(TokenSpan expression);

/// The value of an expression that a pupil who knows no negative numbers can work out.
Result<Number> pupilsValue(TokenSpan expression);

} // namespace ws::arithmetic
