#include "core/generators/arithmetic/maths/expression.h"

#include <algorithm>

namespace ws::arithmetic {
namespace {

/// An expression cut at the operation that is done last. A lone number has no sign.
struct Halves
{
    TokenSpan left;
    Sign sign = Sign::None;
    TokenSpan right;
};

Halves halves(TokenSpan tokens)
{
    while (tokens.front().sign == Sign::Open && closingBracket(tokens, 0) == tokens.size() - 1)
        tokens = tokens.subspan(1, tokens.size() - 2);
    size_t last = 0;
    for (size_t i = 0; i < tokens.size(); ++i) {
        const Sign sign = tokens[i].sign;
        if (sign == Sign::Open)
            i = closingBracket(tokens, i);
        else if (isAdditive(sign) || (isMultiplicative(sign) && !isAdditive(tokens[last].sign)))
            last = i;
    }
    if (last == 0)
        return {tokens};
    return {tokens.first(last), tokens[last].sign, tokens.subspan(last + 1)};
}

void dropBracketsAroundNumbers(Tokens &tokens)
{
    for (size_t i = 1; i + 1 < tokens.size(); ++i) {
        if (tokens[i - 1].sign == Sign::Open && tokens[i + 1].sign == Sign::Close) {
            tokens.erase(tokens.begin() + i + 1);
            tokens.erase(tokens.begin() + i - 1);
            i = 0;
        }
    }
}

Tokens::iterator nextOperation(Tokens &tokens)
{
    const auto end = std::ranges::find(tokens, Sign::Close, &Token::sign);
    auto begin = end;
    while (begin != tokens.begin() && (begin - 1)->sign != Sign::Open)
        --begin;
    const auto first = std::ranges::find_if(begin, end, isMultiplicative, &Token::sign);
    return first != end ? first : begin + 1;
}

} // namespace

std::optional<Number> calculate(const Number &a, Sign sign, const Number &b)
{
    switch (sign) {
    case Sign::Plus:
        return sum(a, b);
    case Sign::Minus:
        return difference(a, b);
    case Sign::Times:
        return product(a, b);
    default:
        Q_ASSERT(sign == Sign::Divide);
        return quotient(a, b);
    }
}

std::optional<Number> evaluate(TokenSpan expression)
{
    const auto [left, sign, right] = halves(expression);
    if (sign == Sign::None)
        return left.front().number;
    const auto a = evaluate(left);
    const auto b = evaluate(right);
    return a && b ? calculate(*a, sign, *b) : std::nullopt;
}

std::vector<Tokens> workedSteps(TokenSpan expression)
{
    std::vector<Tokens> steps;
    Tokens line(expression.begin(), expression.end());
    dropBracketsAroundNumbers(line);
    while (line.size() > 1) {
        const auto at = nextOperation(line);
        const auto value = calculate((at - 1)->number, at->sign, (at + 1)->number);
        if (!value)
            return {};
        *(at - 1) = *value;
        line.erase(at, at + 2);
        dropBracketsAroundNumbers(line);
        steps.push_back(line);
    }
    return steps;
}

std::optional<Number> solveForBlank(TokenSpan expression, const Number &target)
{
    const auto [left, sign, right] = halves(expression);
    if (sign == Sign::None)
        return target;
    const bool onLeft = std::ranges::any_of(left, &Token::blank);
    const auto known = evaluate(onLeft ? right : left);
    // A zero factor or dividend hides the blank, and a zero divisor allows nothing.
    if (!known || (isMultiplicative(sign) && known->top == 0))
        return std::nullopt;

    std::optional<Number> needed;
    if (sign == Sign::Plus)
        needed = difference(target, *known);
    else if (sign == Sign::Times)
        needed = quotient(target, *known);
    else if (sign == Sign::Minus)
        needed = onLeft ? sum(target, *known) : difference(*known, target);
    else
        needed = onLeft ? product(target, *known) : quotient(*known, target);
    return needed ? solveForBlank(onLeft ? left : right, *needed) : std::nullopt;
}

bool hasIdleBrackets(TokenSpan expression)
{
    for (size_t open = 0; open < expression.size(); ++open) {
        if (expression[open].sign != Sign::Open)
            continue;
        Tokens without(expression.begin(), expression.end());
        without.erase(without.begin() + closingBracket(expression, open));
        without.erase(without.begin() + open);
        const auto before = evaluate(expression);
        const auto after = evaluate(without);
        if (before && after && std::is_eq(compare(*before, *after)))
            return true;
    }
    return false;
}

size_t closingBracket(TokenSpan tokens, size_t open)
{
    size_t at = open;
    for (int depth = 1; depth > 0;) {
        ++at;
        Q_ASSERT(at < tokens.size());
        depth += int{tokens[at].sign == Sign::Open} - int{tokens[at].sign == Sign::Close};
    }
    return at;
}

} // namespace ws::arithmetic
