#include "core/generators/arithmetic/maths/checks.h"

#include "core/base/tr.h"
#include "core/generators/arithmetic/maths/expression.h"

#include <algorithm>

namespace ws::arithmetic {

Error noSingleAnswer()
{
    return badSetting(Tr::tr("No number, or more than one, fits the blank."));
}

Error notTrue()
{
    return badSetting(Tr::tr("It is not true. Leave its answer out."));
}

Status checkOrder(TokenSpan expression)
{
    int depth = 0;
    bool wantsNumber = true;
    for (const Token &token : expression) {
        const bool startsValue = token.isNumber() || token.sign == Sign::Open;
        if (startsValue != wantsNumber || token.sign == Sign::Remainder
            || token.sign == Sign::UnitName)
            return badSetting(Tr::tr("A number or a sign is missing or out of place."));
        wantsNumber = !token.isNumber() && token.sign != Sign::Close;
        depth += int{token.sign == Sign::Open} - int{token.sign == Sign::Close};
        if (depth < 0)
            break;
    }
    if (depth != 0)
        return badSetting(Tr::tr("The brackets do not match."));
    if (wantsNumber)
        return badSetting(Tr::tr("A number or a sign is missing or out of place."));
    return {};
}

Result<Number> pupilsValue(TokenSpan expression)
{
    const auto value = evaluate(expression);
    if (!value)
        return badSetting(Tr::tr("It divides by zero, or its numbers grow too long."));
    std::vector<Tokens> lines = workedSteps(expression);
    lines.emplace_back(expression.begin(), expression.end());
    for (const Tokens &line : lines) {
        if (std::ranges::any_of(line, [](const Token &token) { return token.number.top < 0; }))
            return badSetting(Tr::tr("It goes below zero."));
    }
    return *value;
}

} // namespace ws::arithmetic
