// Working out expressions. Each function expects numbers, operators and brackets in good order.
#pragma once

#include "core/generators/arithmetic/maths/problem.h"

namespace ws::arithmetic {

/// An expression cut at the operation that is done last. A lone number has no sign.
struct Halves
{
    TokenSpan left;
    Sign sign = Sign::None;
    TokenSpan right;
};

Halves halves(TokenSpan tokens);
/// The reverse, with the brackets that the value needs.
Tokens joined(TokenSpan left, const Token &sign, TokenSpan right);

Tokens bracketed(TokenSpan tokens);
/// Without the brackets that stand around all of it.
TokenSpan unbracketed(TokenSpan tokens);
void dropBracketsAroundNumbers(Tokens &tokens);
/// Brackets that hold brackets are square, and stay so in the working once those have gone.
Tokens withSquareBrackets(TokenSpan tokens);

std::optional<Number> calculate(const Number &a, Sign sign, const Number &b);

/// None after a division by zero or an overflow.
std::optional<Number> evaluate(TokenSpan expression);

/// Where the sign is that pupils are taught to take next: brackets from the inside, then × and ÷,
/// then + and −.
size_t nextOperation(TokenSpan tokens);
/// Puts its value in the place of the operation whose sign is at `at`. False if it has none.
bool doOperation(Tokens &tokens, size_t at);

/// The expression after each operation. The last line is the value. Empty if there is no value.
std::vector<Tokens> workedSteps(TokenSpan expression);

/// What the one blank must be for the expression to equal `target`. None unless exactly one
/// number does it.
std::optional<Number> solveForBlank(TokenSpan expression, const Number &target);

/// Whether some pair of brackets could go without changing the value.
bool hasIdleBrackets(TokenSpan expression);

/// The index of the bracket that closes the one at `open`.
size_t closingBracket(TokenSpan tokens, size_t open);

} // namespace ws::arithmetic
