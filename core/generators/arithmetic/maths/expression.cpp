#include "core/generators/arithmetic/maths/expression.h"

#include <algorithm>

namespace ws::arithmetic {
namespace {

/// The higher, the more tightly it binds.
int rankOf(Sign sign)
{
    if (sign == Sign::Ratio)
        return 0;
    if (isAdditive(sign))
        return 1;
    return isMultiplicative(sign) ? 2 : 3;
}

Tokens bracketedIf(bool wanted, TokenSpan tokens)
{
    return wanted ? bracketed(tokens) : tokensOf(tokens);
}

} // namespace

TokenSpan unbracketed(TokenSpan tokens)
{
    while (tokens.front().sign == Sign::Open && closingBracket(tokens, 0) == tokens.size() - 1)
        tokens = tokens.subspan(1, tokens.size() - 2);
    return tokens;
}

Tokens bracketed(TokenSpan tokens)
{
    Tokens all = Tokens{Sign::Open} + tokens;
    all.emplace_back(Sign::Close);
    return all;
}

Halves halves(TokenSpan tokens)
{
    tokens = unbracketed(tokens);
    size_t last = 0;
    for (size_t i = 0; i < tokens.size(); ++i) {
        if (tokens[i].sign == Sign::Open)
            i = closingBracket(tokens, i);
        else if (!tokens[i].isNumber() && rankOf(tokens[i].sign) <= rankOf(tokens[last].sign))
            last = i;
    }
    if (last == 0)
        return {tokens};
    return {tokens.first(last), tokens[last].sign, tokens.subspan(last + 1)};
}

Tokens joined(TokenSpan left, const Token &sign, TokenSpan right)
{
    const int rank = rankOf(sign.sign);
    const int rightRank = rankOf(halves(right).sign);
    const bool regroups = rightRank == rank && sign.sign != Sign::Plus && sign.sign != Sign::Times;
    Tokens all = bracketedIf(rankOf(halves(left).sign) < rank, unbracketed(left));
    all.push_back(sign);
    return all + bracketedIf(rightRank < rank || regroups, unbracketed(right));
}

Tokens withSquareBrackets(TokenSpan tokens)
{
    Tokens all = tokensOf(tokens);
    for (size_t open = 0; open < all.size(); ++open) {
        if (all[open].sign != Sign::Open)
            continue;
        const size_t close = closingBracket(all, open);
        if (contains(tokens.subspan(open + 1, close - open), Sign::Open))
            all[open].spelling = all[close].spelling = Spelling::Square;
    }
    return all;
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

size_t nextOperation(TokenSpan tokens)
{
    const auto end = std::ranges::find(tokens, Sign::Close, &Token::sign);
    auto begin = end;
    while (begin != tokens.begin() && (begin - 1)->sign != Sign::Open)
        --begin;
    const auto first = std::ranges::find_if(begin, end, isMultiplicative, &Token::sign);
    return (first != end ? first : begin + 1) - tokens.begin();
}

bool doOperation(Tokens &tokens, size_t at)
{
    const auto value = calculate(tokens[at - 1].number, tokens[at].sign, tokens[at + 1].number);
    if (!value)
        return false;
    tokens[at - 1] = *value;
    tokens.erase(tokens.begin() + at, tokens.begin() + at + 2);
    dropBracketsAroundNumbers(tokens);
    return true;
}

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
        Q_ASSERT(sign == Sign::Divide || sign == Sign::Ratio);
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
        if (!doOperation(line, nextOperation(line)))
            return {};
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
    if (!known || (!isAdditive(sign) && known->top == 0))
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
