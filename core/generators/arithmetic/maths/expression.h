// Working out expressions. Each function expects numbers, operators and brackets in good order.
#pragma once

#include "core/generators/arithmetic/maths/problem.h"

namespace ws::arithmetic {

std::optional<Number> calculate(const Number &a, Sign sign, const Number &b);

/// None after a division by zero or an overflow.
std::optional<Number> evaluate(TokenSpan expression);

/// The expression after each operation, in the order that pupils are taught: brackets from the
/// inside, then × and ÷, then + and −. The last line is the value. Empty if there is no value.
std::vector<Tokens> workedSteps(TokenSpan expression);

/// What the one blank must be for the expression to equal `target`. None unless exactly one
/// number does it.
std::optional<Number> solveForBlank(TokenSpan expression, const Number &target);

/// Whether some pair of brackets could go without changing the value.
bool hasIdleBrackets(TokenSpan expression);

/// The index of the bracket that closes the one at `open`.
size_t closingBracket(TokenSpan tokens, size_t open);

} // namespace ws::arithmetic
