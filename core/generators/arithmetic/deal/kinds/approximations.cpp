#include "core/generators/arithmetic/deal/kinds/approximations.h"

#include "core/generators/arithmetic/maths/rounding.h"
#include "core/generators/arithmetic/maths/shaped.h"

#include <array>

namespace ws::arithmetic {
namespace {

/// A little off `round`, by less than its tens can tell.
Number pickNear(Picker &picker, qint64 round)
{
    const qint64 off = picker.between(1, round < 100 ? 2 : 4);
    return {round + (picker.coin() ? off : -off)};
}

Number pickNearRound(Picker &picker, int digits)
{
    if (digits == 1)
        return {picker.between(3, 9)};
    return pickNear(picker, picker.between(digits == 2 ? 3 : 2, 9) * powerOfTen(digits - 1));
}

std::optional<Problem> approximation(const Tokens &expression, const Number &place)
{
    const Result<Problem> problem = roundedProblem(expression, place);
    return problem && problem->back().number.top > 0 ? std::optional(*problem) : std::nullopt;
}

Maker estimateOf(QStringView shape, int firstDigits, int secondDigits)
{
    return [=](Picker &picker) {
        const Number a = pickNearRound(picker, firstDigits);
        return approximation(shaped(shape, {a, pickNearRound(picker, secondDigits)}), {});
    };
}

/// Numbers of `digits` digits, `places` of them after the point, to the nearest 10^`exponent`.
Maker roundingTo(int exponent, int digits, int places)
{
    return [=](Picker &picker) -> std::optional<Problem> {
        const qint64 value = picker.between(powerOfTen(digits - 1), powerOfTen(digits) - 1);
        if (value % 10 == 0)
            return std::nullopt;
        return approximation({decimal(value, places)}, tenToThe(exponent));
    };
}

/// One that does not come out, with a quotient from 0.1 to 10.
std::optional<Problem> pickEndlessDivision(Picker &picker, std::span<const int> divisors)
{
    const qint64 digits = picker.pick(divisors);
    const Number divisor = decimal(digits, static_cast<int>(picker.between(0, 1)));
    const Number dividend = decimal(picker.between(11, 299), 1);
    const auto problem = calculation(shaped(u"a÷b", {dividend, divisor}));
    const Number &result = problem->back().number;
    const bool suits =
        result.isStacked() && 10 * result.top > result.bottom && result.top < 10 * result.bottom;
    return suits && !(dividend.isWhole() && divisor.isWhole()) ? problem : std::nullopt;
}

/// Longer ones would leave room for only four on a page.
bool takesThreeSteps(const Problem &problem)
{
    const bool hasUnits = std::is_gt(compare(problem[0].number, problem[2].number));
    return placesToDivide(problem) + int{hasUnits} == 3;
}

} // namespace

Makers estimatedSums()
{
    return {estimateOf(u"a+b", 3, 3), estimateOf(u"a−b", 3, 3)};
}

Makers estimatedProducts(int digitsOfSecond)
{
    return {estimateOf(u"a×b", 2, digitsOfSecond), estimateOf(u"a×b", 3, digitsOfSecond)};
}

Makers estimatedQuotients()
{
    return {[](Picker &picker) -> std::optional<Problem> {
        const qint64 divisor = picker.between(3, 9);
        const Number dividend = pickNear(picker, divisor * 10 * picker.between(3, 9));
        if (dividend.top % divisor == 0)
            return std::nullopt;
        return approximation(shaped(u"a÷b", {dividend, {divisor}}), {});
    }};
}

Makers roundingWholeNumbers()
{
    return {roundingTo(2, 4, 0), roundingTo(3, 5, 0), roundingTo(4, 5, 0), roundingTo(4, 6, 0)};
}

Makers roundingDecimals()
{
    return {roundingTo(0, 4, 2), roundingTo(-1, 3, 2), roundingTo(-1, 4, 3), roundingTo(-2, 4, 3)};
}

Makers roundedQuotients()
{
    Makers makers;
    for (const int places : {1, 2}) {
        makers.emplace_back([places](Picker &picker) {
            constexpr std::array divisors{3, 6, 7, 9, 11, 12, 13, 14, 17, 18, 19, 21, 23, 26};
            const auto exact = pickEndlessDivision(picker, divisors);
            return exact ? approximation(tokensOf(leftSide(*exact)), tenToThe(-places)) : exact;
        });
    }
    return only(makers, takesThreeSteps);
}

Makers recurringQuotients()
{
    return {[](Picker &picker) -> std::optional<Problem> {
        constexpr std::array divisors{3, 6, 9, 11, 12, 15, 18, 22, 33};
        auto problem = pickEndlessDivision(picker, divisors);
        if (!problem)
            return std::nullopt;
        problem->back().spelling = Spelling::Recurring;
        return takesThreeSteps(*problem) ? problem : std::nullopt;
    }};
}

} // namespace ws::arithmetic
