#include "core/generators/arithmetic/deal/kinds/fractions.h"

#include "core/generators/arithmetic/maths/expression.h"

#include <algorithm>
#include <numeric>

namespace ws::arithmetic {
namespace {

constexpr qint64 largestCommonDenominator = 40;

Number pickMixedNumber(Picker &picker)
{
    const qint64 whole = picker.between(1, 5);
    const Number part = pickFraction(picker, 8);
    return {whole * part.bottom + part.top, part.bottom, Notation::Mixed};
}

/// The expression with its answer, if every step is positive and in small terms.
std::optional<Problem> ifManageable(Tokens expression)
{
    const std::vector<Tokens> steps = workedSteps(expression);
    const auto isAwkward = [](const Token &token) {
        const Number &n = token.number;
        return token.isNumber()
               && (n.top <= 0 || n.bottom > largestCommonDenominator
                   || (n.top > 50 && n.notation != Notation::Mixed));
    };
    if (steps.empty() || std::ranges::any_of(steps, [&](const Tokens &step) {
            return std::ranges::any_of(step, isAwkward);
        }))
        return std::nullopt;
    return equation(std::move(expression), steps.back().front().number);
}

bool haveSmallCommonDenominator(const Number &a, const Number &b)
{
    return std::lcm(a.bottom, b.bottom) <= largestCommonDenominator;
}

Maker likeFractionMaker(Sign sign)
{
    return [sign](Picker &picker) -> std::optional<Problem> {
        const qint64 bottom = picker.between(3, 10);
        const qint64 total = picker.between(2, bottom);
        const qint64 part = picker.between(1, total - 1);
        const Number whole = total == bottom ? Number{1} : fraction(total, bottom);
        const Number a = fraction(part, bottom);
        const Number b = fraction(total - part, bottom);
        return sign == Sign::Plus ? equation({a, sign, b}, whole) : equation({whole, sign, a}, b);
    };
}

} // namespace

Number pickFraction(Picker &picker, int largestBottom)
{
    const qint64 bottom = picker.between(2, largestBottom);
    std::vector<qint64> tops;
    for (qint64 top = 1; top < bottom; ++top) {
        if (std::gcd(top, bottom) == 1)
            tops.push_back(top);
    }
    return fraction(picker.pick(tops), bottom);
}

Makers likeFractions()
{
    return {likeFractionMaker(Sign::Plus), likeFractionMaker(Sign::Minus)};
}

Makers reducingFractions()
{
    return {[](Picker &picker) -> std::optional<Problem> {
        const Number reduced = pickFraction(picker, 12);
        const qint64 factor = picker.between(2, 9);
        return equation({fraction(reduced.top * factor, reduced.bottom * factor)}, reduced);
    }};
}

Makers comparingFractions()
{
    return {[](Picker &picker) -> std::optional<Problem> {
        const Number a = pickFraction(picker, 12);
        Number b = pickFraction(picker, 12);
        if (!haveSmallCommonDenominator(a, b))
            return std::nullopt;
        if (std::is_eq(compare(a, b))) {
            const qint64 factor = picker.between(2, 4);
            b = fraction(b.top * factor, b.bottom * factor);
        }
        return Problem{a, relationBetween(a, b), b};
    }};
}

Makers unlikeFractions()
{
    Makers makers;
    for (const Sign sign : {Sign::Plus, Sign::Minus}) {
        makers.emplace_back([sign](Picker &picker) -> std::optional<Problem> {
            const Number a = pickFraction(picker, 12);
            const Number b = pickFraction(picker, 12);
            if (a.bottom == b.bottom || !haveSmallCommonDenominator(a, b))
                return std::nullopt;
            return ifManageable({a, sign, b});
        });
    }
    return makers;
}

Makers mixedNumbers()
{
    Makers makers;
    for (const Sign sign : {Sign::Plus, Sign::Minus}) {
        makers.emplace_back([sign](Picker &picker) {
            const Number a = pickMixedNumber(picker);
            const Number b = picker.coin() ? pickMixedNumber(picker) : pickFraction(picker, 8);
            return ifManageable({a, sign, b});
        });
    }
    return makers;
}

Makers fractionProducts(Sign sign)
{
    const Maker ofFractions = [sign](Picker &picker) -> std::optional<Problem> {
        const Number a = pickFraction(picker, 12);
        const Number b = pickFraction(picker, 12);
        if (sign == Sign::Divide && std::is_eq(compare(a, b)))
            return std::nullopt;
        return ifManageable({a, sign, b});
    };
    const Maker withWholeNumber = [sign](Picker &picker) {
        const Number part = pickFraction(picker, 12);
        const Number whole{picker.between(2, 18)};
        return picker.coin() ? ifManageable({part, sign, whole})
                             : ifManageable({whole, sign, part});
    };
    const auto cancels = [sign](const Problem &problem) {
        const Number &b = problem[2].number;
        const qint64 uncancelled =
            problem[0].number.bottom * (sign == Sign::Times ? b.bottom : b.top);
        return problem.back().number.bottom < uncancelled;
    };
    return Makers{ofFractions, withWholeNumber} + only({ofFractions}, cancels);
}

Makers fractionChains()
{
    Makers makers;
    for (const Sign additive : {Sign::Plus, Sign::Minus}) {
        for (const Sign multiplicative : {Sign::Times, Sign::Divide}) {
            makers.emplace_back([=](Picker &picker) -> std::optional<Problem> {
                const Number a = pickFraction(picker, 9);
                const Number b = pickFraction(picker, 9);
                const Number c = pickFraction(picker, 9);
                if (std::is_eq(compare(a, b)) || std::is_eq(compare(b, c)))
                    return std::nullopt;
                if (picker.coin())
                    return ifManageable({a, additive, b, multiplicative, c});
                const Number inside = *calculate(a, additive, b);
                if (inside.isWhole() || std::is_eq(compare(inside, c)))
                    return std::nullopt;
                return ifManageable({Sign::Open, a, additive, b, Sign::Close, multiplicative, c});
            });
        }
    }
    return makers;
}

} // namespace ws::arithmetic
