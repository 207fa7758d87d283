#include "core/generators/arithmetic/maths/amounts.h"

#include "core/base/tr.h"
#include "core/generators/arithmetic/maths/checks.h"
#include "core/generators/arithmetic/maths/expression.h"

#include <algorithm>

namespace ws::arithmetic {
namespace {

Error badAmounts()
{
    return badSetting(Tr::tr("Give every number a unit of one kind, as in 3m40cm=_cm or "
                             "2kg○1900g."));
}

/// Numbers with ever smaller units of one quantity. A share needs no unit.
bool isAmount(TokenSpan tokens, Quantity quantity)
{
    if (tokens.size() == 1 && quantity == Quantity::Share)
        return tokens[0].isNumber();
    for (size_t at = 0; at + 1 < tokens.size(); at += 2) {
        const Token &unit = tokens[at + 1];
        if (!tokens[at].isNumber() || unit.sign != Sign::UnitName
            || quantityOf(unit.unit) != quantity
            || (at > 0 && std::is_gteq(compare(sizeOf(unit.unit), sizeOf(tokens[at - 1].unit)))))
            return false;
    }
    return !tokens.empty() && tokens.size() % 2 == 0;
}

std::optional<Number> sizeOfAmount(TokenSpan amount)
{
    if (amount.size() == 1)
        return amount[0].number;
    const auto first = product(amount[0].number, sizeOf(amount[1].unit));
    if (amount.size() == 2 || !first)
        return first;
    const auto rest = sizeOfAmount(amount.subspan(2));
    return rest ? sum(*first, *rest) : rest;
}

/// Of amounts with + and − between them.
Result<Number> sizeOfSide(TokenSpan side, Quantity quantity)
{
    Tokens sizes;
    while (true) {
        const TokenSpan amount{side.begin(), std::ranges::find_if(side, isAdditive, &Token::sign)};
        const auto size = isAmount(amount, quantity) ? sizeOfAmount(amount) : std::nullopt;
        if (!size)
            return badAmounts();
        sizes.emplace_back(*size);
        if (amount.size() == side.size())
            return pupilsValue(sizes);
        sizes.push_back(side[amount.size()]);
        side = side.subspan(amount.size() + 1);
    }
}

/// Each unit takes as many wholes as it can, and the last takes what is left.
Status fillAmount(std::span<Token> amount, Number size)
{
    for (size_t at = 0; at < amount.size(); at += 2) {
        const Number unit = amount.size() == 1 ? Number{1} : sizeOf(amount[at + 1].unit);
        const auto count = quotient(size, unit);
        if (!count)
            return noSingleAnswer();
        const bool isLast = at + 2 >= amount.size();
        amount[at] = blanked(isLast ? plainNumber(*count) : Number{count->top / count->bottom});
        const auto taken = product(amount[at].number, unit);
        const auto rest = taken ? difference(size, *taken) : taken;
        if (!rest)
            return noSingleAnswer();
        size = *rest;
    }
    return {};
}

/// All the numbers of `side` are blank, and nothing else in the problem is.
bool isAllThatIsAsked(TokenSpan side, const Problem &problem)
{
    return std::ranges::all_of(side, [](const Token &t) { return t.blank == t.isNumber(); })
           && std::ranges::count_if(side, &Token::blank)
                  == std::ranges::count_if(problem, &Token::blank);
}

} // namespace

Result<Problem> solvedAmounts(Problem problem)
{
    const size_t at = leftSide(problem).size();
    const Quantity quantity =
        quantityOf(std::ranges::find(problem, Sign::UnitName, &Token::sign)->unit);
    const Result<Number> left = sizeOfSide(leftSide(problem), quantity);
    const Result<Number> right = sizeOfSide(rightSide(problem), quantity);
    if (!left || !right)
        return (left ? right : left).error();
    if (hasLetter(problem) || problem[at].sign == Sign::About)
        return badAmounts();

    const auto blanks = std::ranges::count_if(problem, &Token::blank);
    const Token truth = relationBetween(*left, *right);
    if (blanks == 0 && truth.sign != problem[at].sign)
        return notTrue();
    const std::span<Token> before = std::span(problem).first(at);
    const std::span<Token> after = std::span(problem).subspan(at + 1);
    const bool isEquality = problem[at].sign == Sign::Equals && !problem[at].blank;
    Status filled;
    if (isEquality && isAmount(after, quantity)
        && (blanks == 0 || isAllThatIsAsked(after, problem)))
        filled = fillAmount(after, *left);
    else if (isEquality && isAmount(before, quantity) && isAllThatIsAsked(before, problem))
        filled = fillAmount(before, *right);
    else if (blanks == (problem[at].blank ? 1 : 0))
        problem[at] = truth;
    else
        return badSetting(Tr::tr("With units, leave all the numbers on one side of the = blank."));
    return filled ? Result<Problem>(std::move(problem)) : filled.error();
}

} // namespace ws::arithmetic
