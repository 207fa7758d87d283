#include "core/generators/arithmetic/worked/short_way.h"

#include "core/generators/arithmetic/maths/checks.h"
#include "core/generators/arithmetic/maths/expression.h"
#include "core/generators/arithmetic/maths/forms.h"
#include "core/generators/arithmetic/maths/shaped.h"
#include "core/generators/arithmetic/worked/chain.h"
#include "core/generators/arithmetic/worked/together.h"

#include <algorithm>

namespace ws::arithmetic {
namespace {

/// What a law writes; nothing where it does not apply.
using Rewritten = std::vector<Tokens>;

bool isAllNumbers(const Chain &chain)
{
    return std::ranges::all_of(chain, &Link::isNumber);
}

/// 300, 7 and 0.04 are.
bool hasOneFigure(const Number &number)
{
    return !number.isStacked() && significantOf(number).length() == 1;
}

Level levelOf(TokenSpan expression)
{
    return isAdditive(halves(expression).sign) ? Level::Sum : Level::Product;
}

/// 36 + 58 + 64, 500 − 37 − 63, 25 × 37 × 4
Rewritten byRegrouping(TokenSpan expression)
{
    const Level level = levelOf(expression);
    const Chain chain = chainOf(expression, level);
    const auto line =
        chain.size() > 2 && isAllNumbers(chain) ? regrouped(chain, level) : std::nullopt;
    return line ? Rewritten{*line} : Rewritten();
}

/// Whether adding these first leaves something easier than any of them.
bool addsUpRound(const Chain &terms)
{
    const auto total = evaluate(expressionOf(terms, Level::Sum));
    const auto isWhole = [](const Link &term) { return term.number().isWhole(); };
    if (!total || total->top <= 0 || !total->isWhole())
        return false;
    return !std::ranges::all_of(terms, isWhole) || (hasOneFigure(*total) && total->top >= 10);
}

/// What is left of each term without the factor. None unless all hold it.
std::optional<Chain> withoutFactor(const Chain &terms, const Link &factor)
{
    Chain rests;
    for (const Link &term : terms) {
        Chain factors = chainOf(term.tokens, Level::Product);
        const auto found = std::ranges::find_if(factors, [&](const Link &link) {
            return link.inverse == factor.inverse && isEqual(link.number(), factor.number());
        });
        if (factors.size() > 2 || !isAllNumbers(factors) || found == factors.end())
            return std::nullopt;
        factors.erase(found);
        if (!factors.empty() && factors[0].inverse)
            return std::nullopt;
        rests.push_back({factors.empty() ? Tokens{Number{1}} : factors[0].tokens, term.inverse});
    }
    return rests;
}

/// Among fractions, dividing is multiplying by the reciprocal, which may be the common factor.
Tokens withReciprocals(TokenSpan expression)
{
    Tokens line = tokensOf(expression);
    for (size_t at = 1; at + 1 < line.size() && hasFraction(expression); ++at) {
        const Number divisor = line[at + 1].number;
        if (line[at].sign == Sign::Divide && line[at + 1].isNumber() && divisor.top > 0) {
            line[at] = Sign::Times;
            line[at + 1] = fraction(divisor.bottom, divisor.top);
        }
    }
    return line;
}

/// 37 × 46 + 63 × 46, 99 × 46 + 46
Rewritten byCommonFactor(TokenSpan expression)
{
    const Tokens products = withReciprocals(expression);
    const Chain terms = chainOf(products, Level::Sum);
    const auto firstProduct = std::ranges::find_if_not(terms, &Link::isNumber);
    if (terms.size() < 2 || firstProduct == terms.end())
        return {};
    const Chain factors = chainOf(firstProduct->tokens, Level::Product);
    for (const Link &factor : factors) {
        const auto rests = withoutFactor(terms, factor);
        if (!rests || !addsUpRound(*rests))
            continue;
        const Link total{expressionOf(*rests, Level::Sum)};
        const bool leads = &factor == factors.data();
        return {products,
                expressionOf(leads ? Chain{factor, total} : Chain{total, factor}, Level::Product)};
    }
    return {};
}

/// Multiplies out two factors of which one is a sum.
std::optional<Chain> multipliedOut(const Chain &factors)
{
    if (factors.size() != 2 || factors[0].isNumber() == factors[1].isNumber())
        return std::nullopt;
    const size_t place = factors[0].isNumber() ? 1 : 0;
    Chain terms = chainOf(factors[place].tokens, Level::Sum);
    if (factors[place].inverse || !isAllNumbers(terms))
        return std::nullopt;
    for (Link &term : terms) {
        Chain each = factors;
        each[place].tokens = term.tokens;
        term.tokens = expressionOf(each, Level::Product);
    }
    return terms;
}

/// (40 + 4) × 25, (1/4 + 1/6) × 12
Rewritten byMultiplyingOut(TokenSpan expression)
{
    const Tokens product = withReciprocals(expression);
    const Chain factors = chainOf(product, Level::Product);
    const auto terms = multipliedOut(factors);
    if (!terms)
        return {};
    const Link &sum = factors[factors[0].isNumber() ? 1 : 0];
    const Chain parts = chainOf(sum.tokens, Level::Sum);
    if (addsUpRound(parts))
        return {};
    for (size_t i = 0; i < parts.size(); ++i) {
        const auto value = evaluate((*terms)[i].tokens);
        const Number &part = parts[i].number();
        const auto isEasy = [&] {
            if (hasFraction(product))
                return value->isWhole();
            return hasOneFigure(*value) || (hasOneFigure(part) && significantOf(part).digits <= 2);
        };
        if (!value || !isEasy())
            return {};
    }
    return {product, expressionOf(*terms, Level::Sum)};
}

/// 25 × 32 and 125 × 32 × 25: the 4 or the 8 that is wanted hides in another factor.
Rewritten bySplittingFactor(TokenSpan expression)
{
    const Chain factors = chainOf(expression, Level::Product);
    if (!isAllNumbers(factors) || hasFraction(expression) || contains(expression, Sign::Divide))
        return {};
    const auto digitsOf = [](const Link &link) { return significantOf(link.number()).digits; };
    for (const auto &[wanting, key] : {std::pair<qint64, qint64>{125, 8}, {25, 4}}) {
        const auto holder = std::ranges::find_if(factors, [&](const Link &link) {
            return digitsOf(link) > key && digitsOf(link) % key == 0;
        });
        if (holder == factors.end()
            || std::ranges::find(factors, wanting, digitsOf) == factors.end())
            continue;
        Chain split = factors;
        split[holder - factors.begin()].tokens =
            shaped(u"a×b", {{key}, *quotient(holder->number(), {key})});
        const Tokens line = expressionOf(split, Level::Product);
        if (const auto grouped = regrouped(chainOf(line, Level::Product), Level::Product))
            return {line, *grouped};
    }
    return {};
}

/// 99 as 100 − 1, and 10.2 as 10 + 0.2.
std::optional<Tokens> asNearRound(const Number &number)
{
    constexpr qint64 farthest = 3;
    if (number.isStacked())
        return std::nullopt;
    const auto [digits, exponent] = significantOf(number);
    const qint64 round = (digits + farthest) / 100 * 100;
    if (round == 0 || digits - round > farthest || !hasOneFigure({round}))
        return std::nullopt;
    const auto scaled = [unit = tenToThe(exponent)](qint64 count) {
        return product({count}, unit);
    };
    const auto near = scaled(round);
    const auto gap = scaled(std::abs(digits - round));
    if (!near || !gap)
        return std::nullopt;
    return shaped(digits < round ? u"a−b" : u"a+b", {*near, *gap});
}

/// 87 as 86 + 1 beside 3/86.
std::optional<Tokens> asNearDenominator(const Number &number, const Number &other)
{
    if (!number.isWhole() || !other.isStacked() || other.bottom < 10
        || std::abs(number.top - other.bottom) != 1)
        return std::nullopt;
    return shaped(number.top < other.bottom ? u"a−b" : u"a+b", {{other.bottom}, {1}});
}

/// 46 × 99, 456 − 198
Rewritten byNearRound(TokenSpan expression)
{
    if (expression.size() != 3 || expression[1].sign == Sign::Divide)
        return {};
    const Level level = levelOf(expression);
    for (const size_t place : {1, 0}) {
        Chain chain = chainOf(expression, level);
        const Number number = chain[place].number();
        const Number other = chain[1 - place].number();
        const auto near =
            other.isStacked() ? asNearDenominator(number, other) : asNearRound(number);
        if (!near || (level == Level::Sum && (other.isStacked() || hasOneFigure(other))))
            continue;
        chain[place].tokens = *near;
        const Tokens line = expressionOf(chain, level);
        if (level == Level::Product)
            return {line, expressionOf(*multipliedOut(chain), Level::Sum)};
        if (place == 1)
            return {expressionOf(chainOf(line, level), level)};
        if (!chain[1].inverse)
            return {expressionOf(chainOf(expressionOf({chain[1], chain[0]}, level), level), level)};
    }
    return {};
}

/// By the first law that applies to the whole or, failing that, to a part of three numbers or more.
Rewritten rewritten(TokenSpan expression)
{
    expression = unbracketed(expression);
    for (const auto law :
         {byRegrouping, byCommonFactor, byMultiplyingOut, bySplittingFactor, byNearRound}) {
        if (Rewritten lines = law(expression); !lines.empty())
            return lines;
    }
    const auto [left, sign, right] = halves(expression);
    for (const bool onLeft : {true, false}) {
        const TokenSpan part = onLeft ? left : right;
        if (sign == Sign::None || unbracketed(part).size() < 5)
            continue;
        Rewritten lines = rewritten(part);
        for (Tokens &line : lines)
            line = onLeft ? joined(line, sign, right) : joined(left, sign, line);
        if (!lines.empty())
            return lines;
    }
    return {};
}

/// A child does 3 × 4 + 3 × 6 from the tables.
bool needsNoLaw(TokenSpan expression)
{
    return std::ranges::all_of(expression, [](const Token &token) {
        return token.number.isWhole() && token.number.top <= 10;
    });
}

} // namespace

std::vector<Tokens> shortWayOf(TokenSpan expression)
{
    constexpr size_t mostTokensToSearch = 30;
    Tokens given = tokensOf(expression);
    dropBracketsAroundNumbers(given);
    if (given.size() < 3 || given.size() > mostTokensToSearch || needsNoLaw(given))
        return {};
    std::vector<Tokens> lines;
    for (const Tokens &line : rewritten(given)) {
        if (!pupilsValue(line))
            return {};
        if (factText(line) != factText(lines.empty() ? given : lines.back()))
            lines.push_back(withSquareBrackets(line));
    }
    for (Tokens line = lines.empty() ? Tokens() : lines.back();
         !line.empty() && workTogether(line);)
        lines.push_back(line);
    return lines;
}

bool hasShortWay(const Problem &problem)
{
    return isCalculation(problem) && problem.back().blank && !contains(problem, Sign::Remainder)
           && !shortWayOf(leftSide(problem)).empty();
}

} // namespace ws::arithmetic
