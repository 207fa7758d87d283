#include "core/generators/arithmetic/deal/kinds/decimals.h"

#include "core/generators/arithmetic/maths/expression.h"

#include <array>

namespace ws::arithmetic {
namespace {

std::optional<Number> pickDecimal(Picker &picker, const Digits &digits)
{
    const qint64 value = picker.between(digits.low, digits.high);
    if (digits.places > 0 ? value % 10 == 0 : value == 1)
        return std::nullopt;
    return decimal(value, digits.places);
}

Maker pointMover(Sign sign)
{
    return [sign](Picker &picker) -> std::optional<Problem> {
        const auto zeros = static_cast<int>(picker.between(1, 3));
        // No more than three places, before or after.
        const auto places = static_cast<int>(sign == Sign::Times ? picker.between(1, 3)
                                                                 : picker.between(0, 3 - zeros));
        const auto a = pickDecimal(picker, {2, picker.coin() ? 99 : 999, places});
        if (!a)
            return std::nullopt;
        const Number b{powerOfTen(zeros)};
        return equation({*a, sign, b}, *calculate(*a, sign, b));
    };
}

} // namespace

Makers decimals(Digits first, Sign sign, Digits second)
{
    return {[=](Picker &picker) -> std::optional<Problem> {
        const auto a = pickDecimal(picker, first);
        const auto b = pickDecimal(picker, second);
        if (!a || !b)
            return std::nullopt;
        if (sign == Sign::Divide)
            return equation({*product(*a, *b), sign, *b}, *a);
        const Number result = *calculate(*a, sign, *b);
        if (result.top <= 0)
            return std::nullopt;
        return equation({*a, sign, *b}, result);
    }};
}

Makers movingThePoint()
{
    return {pointMover(Sign::Times), pointMover(Sign::Divide)};
}

Makers percentagesOfNumbers()
{
    const auto maker = [](Sign sign) -> Maker {
        return [sign](Picker &picker) -> std::optional<Problem> {
            const Number rate = percent(5 * picker.between(1, 19));
            const Number whole{10 * picker.between(2, 30)};
            const Number part = *product(whole, rate);
            // Rates in tens and the quarters are the ones to do in the head.
            if (!part.isWhole() || (rate.bottom == 20 && whole.top % 100 != 0))
                return std::nullopt;
            return sign == Sign::Times ? equation({whole, sign, rate}, part)
                                       : equation({part, sign, rate}, whole);
        };
    };
    return {maker(Sign::Times), maker(Sign::Times), maker(Sign::Divide)};
}

Makers percentageConversions()
{
    const auto toPercent = [](const Number &value) {
        Problem problem = equation({value}, *product({value.top, value.bottom}, {100}));
        problem.emplace_back(Unit::Percent);
        return problem;
    };
    return {[=](Picker &picker) -> std::optional<Problem> {
                return toPercent(decimal(picker.between(1, 150), 2));
            },
            [=](Picker &picker) -> std::optional<Problem> {
                const qint64 bottom = picker.pick(std::array{2, 4, 5, 8, 10, 20, 25, 50});
                const Number value = fraction(picker.between(1, bottom - 1), bottom);
                if (lowestTerms(value).bottom != bottom)
                    return std::nullopt;
                return toPercent(value);
            },
            [](Picker &picker) -> std::optional<Problem> {
                const qint64 hundredths = picker.between(1, 150);
                return equation({percent(hundredths)}, decimal(hundredths, 2));
            },
            [](Picker &picker) -> std::optional<Problem> {
                const qint64 step = picker.coin() ? 4 : 5;
                const Number rate = percent(step * picker.between(1, 99 / step));
                return equation({rate}, fraction(rate.top, rate.bottom));
            }};
}

} // namespace ws::arithmetic
