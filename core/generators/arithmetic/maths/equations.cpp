#include "core/generators/arithmetic/maths/equations.h"

#include "core/base/tr.h"
#include "core/generators/arithmetic/maths/checks.h"
#include "core/generators/arithmetic/maths/expression.h"

#include <algorithm>

namespace ws::arithmetic {
namespace {

/// Applies one operation to the slopes, and one to the constants.
std::optional<Linear> pairwise(const Linear &a, Sign sign, const Linear &b)
{
    const auto slope = calculate(a.slope, sign, b.slope);
    const auto constant = calculate(a.constant, sign, b.constant);
    return slope && constant ? std::optional(Linear{*slope, *constant}) : std::nullopt;
}

/// Teachers read 12 ÷ 3x in two ways.
bool dividesByProduct(const Problem &problem)
{
    for (size_t i = 0; i + 2 < problem.size(); ++i) {
        const size_t end =
            problem[i + 1].sign == Sign::Open ? closingBracket(problem, i + 1) : i + 1;
        if (problem[i].sign == Sign::Divide && end + 1 < problem.size()
            && problem[end + 1].spelling == Spelling::Unwritten)
            return true;
    }
    return false;
}

std::optional<Number> solutionOf(TokenSpan left, TokenSpan right)
{
    if (!hasLetter(left))
        std::swap(left, right);
    if (std::ranges::count_if(left, &Token::isLetter) == 1 && !hasLetter(right)) {
        const auto target = evaluate(right);
        return target ? solveForBlank(left, *target) : target;
    }
    const auto a = linearOf(left);
    const auto b = linearOf(right);
    const auto gap = a && b ? pairwise(*a, Sign::Minus, *b) : std::nullopt;
    if (!gap)
        return std::nullopt;
    return quotient({-gap->constant.top, gap->constant.bottom, gap->constant.notation}, gap->slope);
}

} // namespace

std::optional<Linear> linearOf(TokenSpan expression)
{
    const auto [left, sign, right] = halves(expression);
    if (sign == Sign::None)
        return left[0].isLetter() ? Linear{{1}, {0}} : Linear{{0}, left[0].number};
    const auto a = linearOf(left);
    const auto b = linearOf(right);
    if (!a || !b)
        return std::nullopt;
    if (isAdditive(sign))
        return pairwise(*a, sign, *b);
    if (!hasLetter(right))
        return pairwise(*a, sign, {b->constant, b->constant});
    if (sign == Sign::Times && !hasLetter(left))
        return pairwise(*b, sign, {a->constant, a->constant});
    return std::nullopt;
}

Result<Problem> solvedEquation(Problem problem)
{
    const auto isOtherBlank = [](const Token &token) { return token.blank && !token.isLetter(); };
    if (!contains(problem, Sign::Equals) || std::ranges::any_of(problem, isOtherBlank))
        return badSetting(Tr::tr("An equation needs = with something on each side, and no blank."));
    if (dividesByProduct(problem))
        return badSetting(Tr::tr("It can be read in two ways. Use brackets, as in 12÷(3x)."));
    if (problem.size() == 3)
        return badSetting(Tr::tr("There is nothing to work out."));
    auto x = solutionOf(leftSide(problem), rightSide(problem));
    x = x ? product(*x, {1}) : x;
    if (!x)
        return badSetting(Tr::tr("It has no solution, or more than one, or is too hard to solve "
                                 "in primary school."));
    for (Token &token : problem)
        token = token.isLetter() ? letterX(*x) : token;
    for (const TokenSpan side : {leftSide(problem), rightSide(problem)}) {
        if (const Result<Number> value = pupilsValue(side); !value)
            return value.error();
    }
    return problem;
}

} // namespace ws::arithmetic
