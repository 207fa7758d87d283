#include "core/generators/arithmetic/maths/rounding.h"

#include "core/base/tr.h"
#include "core/generators/arithmetic/maths/checks.h"
#include "core/generators/arithmetic/maths/expression.h"

#include <algorithm>

namespace ws::arithmetic {
namespace {

constexpr int finestPlace = -6;
constexpr int coarsestPlace = 8;

/// How far `near` lies from `number`, as a share of it.
std::optional<Number> errorOf(const Number &near, const Number &number)
{
    const auto gap = difference(near, number);
    return gap ? quotient({std::abs(gap->top), gap->bottom}, number) : gap;
}

/// Rounds at the highest place that moves the number by no more than one part in `parts`, but at
/// no place below 10^`lowest`, and at none above its first digit: 92 is about 90, not 100.
Number nearRoundNumber(const Number &number, int parts, int lowest)
{
    for (int place = coarsestPlace; place >= finestPlace; --place) {
        if (std::is_lt(compare(number, tenToThe(place))))
            continue;
        const auto near = rounded(number, tenToThe(place));
        const auto share = near ? errorOf(*near, number) : near;
        if (share && near->top > 0
            && (place <= lowest || std::is_lteq(compare(*share, {1, parts}))))
            return *near;
    }
    return number;
}

Number nearFactor(const Number &number)
{
    return nearRoundNumber(number, 10, finestPlace);
}

/// A sum shows an error in its larger term undiminished, so terms stay closer than factors.
Number nearTerm(const Number &number)
{
    return nearRoundNumber(number, 20, std::is_lt(compare(number, {10})) ? 0 : 1);
}

QString roundingNote(const Number &place)
{
    switch (significantOf(place).exponent) {
    case -3:
        return Tr::tr("(to 3 decimal places)");
    case -2:
        return Tr::tr("(to 2 decimal places)");
    case -1:
        return Tr::tr("(to 1 decimal place)");
    case 0:
        return Tr::tr("(to a whole number)");
    case 1:
        return Tr::tr("(to the nearest 10)");
    case 2:
        return Tr::tr("(to the nearest 100)");
    case 3:
        return Tr::tr("(to the nearest 1000)");
    case 4:
        return Tr::tr("(to the nearest 10000)");
    default:
        return Tr::tr("(to the nearest %1)").arg(numberText(place));
    }
}

bool isPlaceToRoundTo(const Number &place)
{
    const auto [digits, exponent] = significantOf(place);
    return digits == 1 && exponent >= finestPlace && exponent <= coarsestPlace;
}

} // namespace

Token aboutSign(const Number &place)
{
    Token sign = Sign::About;
    sign.number = place;
    return sign;
}

Tokens estimatedExpression(TokenSpan expression)
{
    Tokens near = tokensOf(expression);
    const bool onlyAdds = std::ranges::none_of(near, isMultiplicative, &Token::sign);
    for (Token &token : near) {
        if (token.isNumber())
            token = onlyAdds ? nearTerm(token.number) : nearFactor(token.number);
    }
    // A dividend is not made round, but easy to divide: 243 ÷ 6 becomes 240 ÷ 6.
    if (near.size() == 3 && near[1].sign == Sign::Divide) {
        const auto exact = quotient(expression[0].number, near[2].number);
        const auto dividend = exact ? product(nearFactor(*exact), near[2].number) : exact;
        near[0] = dividend.value_or(near[0].number);
    }
    return near;
}

Result<Problem> solvedApproximation(Problem problem)
{
    const TokenSpan left = leftSide(problem);
    const Token &sign = problem[left.size()];
    const bool estimates = sign.number.top == 0;
    if (rightSide(problem).size() != 1 || sign.blank || std::ranges::any_of(left, &Token::blank)
        || (estimates ? left.size() == 1 || hasFraction(left) : !isPlaceToRoundTo(sign.number)))
        return badSetting(Tr::tr("Write it like 398+203≈ for an estimate, or like 3.456≈(0.01) to "
                                 "say how far to round."));
    const Result<Number> exact = pupilsValue(left);
    const Result<Number> value =
        exact && estimates ? pupilsValue(estimatedExpression(left)) : exact;
    if (!value)
        return value.error();
    if (const auto error = errorOf(*value, *exact);
        estimates && (!error || std::is_gteq(compare(*error, {1, 4}))))
        return badSetting(Tr::tr("Round numbers give no close estimate of it. Write = instead."));
    const auto answer = estimates ? *value : rounded(*value, sign.number);
    if (!answer || answer->isStacked())
        return noSingleAnswer();
    if (!problem.back().blank && !isEqual(problem.back().number, *answer))
        return notTrue();
    problem.back() = blanked(*answer);
    if (!estimates && placesOf(*answer) < placesOf(sign.number))
        problem.back().places = placesOf(sign.number);
    return problem;
}

Result<Problem> roundedProblem(TokenSpan expression, const Number &place)
{
    return solvedApproximation(tokensOf(expression) + Tokens{aboutSign(place), blanked(Number{})});
}

int placesToDivide(const Problem &problem)
{
    if (kindOf(problem) == Kind::Rounding) {
        const int exponent = significantOf(problem[leftSide(problem).size()].number).exponent;
        return std::max(0, 1 - exponent);
    }
    const auto [start, period] = *recurringOf(problem.back().number);
    return static_cast<int>(start.section(u'.', 1).size() + period.size()) + 1;
}

QString noteOf(const Problem &problem)
{
    if (kindOf(problem) == Kind::Rounding)
        return roundingNote(problem[leftSide(problem).size()].number);
    if (problem.size() != 3 || problem[0].number.notation != Notation::Percent || !problem[2].blank)
        return {};
    return problem[2].isStacked() ? Tr::tr("(as a fraction)") : Tr::tr("(as a decimal)");
}

} // namespace ws::arithmetic
