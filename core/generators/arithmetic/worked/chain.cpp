#include "core/generators/arithmetic/worked/chain.h"

#include "core/generators/arithmetic/maths/expression.h"

#include <algorithm>

namespace ws::arithmetic {
namespace {

bool isOfLevel(Sign sign, Level level)
{
    return level == Level::Sum ? isAdditive(sign) : isMultiplicative(sign);
}

/// Two links as one. Of unlike ones, the inverse comes second.
Link paired(const Link &a, const Link &b, Level level)
{
    if (a.inverse && !b.inverse)
        return paired(b, a, level);
    return {{a.number(), signOf(level, a.inverse != b.inverse), b.number()}, a.inverse};
}

int gainInSum(const Number &a, const Number &b, const Number &result)
{
    if (a.isStacked() || b.isStacked())
        return a.bottom == b.bottom ? 1 + int{result.isWhole()} : 0;
    if (result.top == 0)
        return 3;
    return significantOf(result).exponent
           - std::max(significantOf(a).exponent, significantOf(b).exponent);
}

int gainInProduct(const Number &a, Sign sign, const Number &b, const Number &result)
{
    if (a.isStacked() || b.isStacked())
        return result.isWhole() ? 2 : 0;
    if (result.isStacked() || significantOf(result).length() > 1)
        return 0;
    const Significant first = significantOf(a);
    const Significant second = significantOf(b);
    const Significant round = significantOf(result);
    // 125 × 32 is round too, but nobody knows that by heart.
    const bool isKnown = sign == Sign::Divide
                             ? second.length() > 1
                             : std::min(first.length(), second.length()) == 1
                                   && round.exponent > first.exponent + second.exponent;
    return isKnown ? 2 + int{round.digits == 1} : 0;
}

/// How much easier the rest becomes if this pair is worked first; not at all unless above 0.
int gainOf(const Link &pair)
{
    const Number &a = pair.tokens[0].number;
    const Sign sign = pair.tokens[1].sign;
    const Number &b = pair.tokens[2].number;
    const auto result = calculate(a, sign, b);
    if (!result || result->top < 0)
        return 0;
    return isAdditive(sign) ? gainInSum(a, b, *result) : gainInProduct(a, sign, b, *result);
}

bool joinBestPair(Chain &chain, Level level)
{
    int best = 0;
    std::pair<size_t, size_t> places;
    for (size_t i = 0; i < chain.size(); ++i) {
        for (size_t j = i + 1; j < chain.size() && chain[i].isNumber(); ++j) {
            const int gain = chain[j].isNumber() ? gainOf(paired(chain[i], chain[j], level)) : 0;
            if (gain > best)
                std::tie(best, places) = std::pair(gain, std::pair(i, j));
        }
    }
    if (best == 0)
        return false;
    chain[places.first] = paired(chain[places.first], chain[places.second], level);
    chain.erase(chain.begin() + places.second);
    return true;
}

} // namespace

Sign signOf(Level level, bool inverse)
{
    if (level == Level::Sum)
        return inverse ? Sign::Minus : Sign::Plus;
    return inverse ? Sign::Divide : Sign::Times;
}

Chain chainOf(TokenSpan expression, Level level)
{
    const auto [left, sign, right] = halves(expression);
    if (!isOfLevel(sign, level))
        return {{tokensOf(unbracketed(expression))}};
    Chain chain = chainOf(left, level);
    for (Link &link : chainOf(right, level)) {
        link.inverse = link.inverse != (sign == signOf(level, true));
        chain.push_back(std::move(link));
    }
    return chain;
}

Tokens expressionOf(const Chain &chain, Level level)
{
    Tokens all;
    for (const Link &link : chain) {
        if (!all.empty())
            all.emplace_back(signOf(level, link.inverse));
        const bool standsFree =
            link.isNumber() || (level == Level::Sum && isMultiplicative(halves(link.tokens).sign));
        all = std::move(all) + (standsFree ? link.tokens : bracketed(link.tokens));
    }
    return all;
}

std::optional<Tokens> regrouped(const Chain &chain, Level level)
{
    Chain groups = chain;
    while (joinBestPair(groups, level)) {
    }
    if (groups.size() == chain.size())
        return std::nullopt;
    const bool leadsAlone = groups.size() + 1 == chain.size() && !groups[0].isNumber();
    // What is taken away goes last, so that no step falls below zero.
    std::ranges::stable_partition(groups, std::logical_not(), &Link::inverse);
    Tokens all = expressionOf(groups, level);
    if (leadsAlone) {
        all.erase(all.begin() + closingBracket(all, 0));
        all.erase(all.begin());
    }
    return all;
}

} // namespace ws::arithmetic
