#include "core/generators/arithmetic/maths/solving.h"

#include "core/base/tr.h"
#include "core/generators/arithmetic/maths/expression.h"

#include <algorithm>
#include <array>

namespace ws::arithmetic {
namespace {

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
        if (startsValue != wantsNumber || token.sign == Sign::Remainder)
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

/// The value of an expression that a pupil who knows no negative numbers can work out.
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

/// a ÷ b = q …… r, with the blank at either operand, or at one or both of the results.
Result<Problem> solvedRemainder(Problem problem)
{
    if (problem.size() != 7 || !isWholeDivision(leftSide(problem)) || problem[3].blank
        || problem[3].sign != Sign::Equals || problem[5].sign != Sign::Remainder
        || !std::ranges::all_of(std::array{0, 2, 4, 6}, [&](int at) {
               return problem[at].isNumber() && problem[at].number.isWhole();
           }))
        return badSetting(Tr::tr("Write a remainder like this: 17÷5=_……_"));
    const bool answered = std::ranges::none_of(problem, &Token::blank);
    const auto value = [&](int at) -> qint64 & { return problem[at].number.top; };
    if ((problem[0].blank || problem[2].blank) && std::ranges::count_if(problem, &Token::blank) > 1)
        return noSingleAnswer();
    if (problem[0].blank) {
        const auto exact = product(problem[2].number, problem[4].number);
        if (!exact)
            return noSingleAnswer();
        value(0) = exact->top + value(6);
    } else if (problem[2].blank && value(4) > 0) {
        value(2) = (value(0) - value(6)) / value(4);
    }
    if (value(2) <= 0)
        return noSingleAnswer();
    for (const auto &[at, truth] : {std::pair{4, value(0) / value(2)}, {6, value(0) % value(2)}}) {
        if (!problem[at].blank && value(at) != truth)
            return answered ? notTrue() : noSingleAnswer();
        value(at) = truth;
        problem[at].blank = problem[at].blank || answered;
    }
    return problem;
}

/// Fills in the one blank number of an equation.
Status solveEquation(Problem &problem)
{
    const bool onLeft = std::ranges::any_of(leftSide(problem), &Token::blank);
    const TokenSpan unknown = onLeft ? leftSide(problem) : rightSide(problem);
    const Result<Number> target = pupilsValue(onLeft ? rightSide(problem) : leftSide(problem));
    if (!target)
        return target.error();
    auto answer = solveForBlank(unknown, *target);
    if (!answer)
        return noSingleAnswer();
    // Multiplying by 1 reduces a lone fraction, and writes a lone percentage as a decimal.
    answer = product(*answer, {1});
    if (!answer)
        return noSingleAnswer();
    std::ranges::find_if(problem, &Token::blank)->number = *answer;
    const Result<Number> check = pupilsValue(unknown);
    return check ? Status() : check.error();
}

Result<Problem> solvedStatement(Problem problem)
{
    Token &relation = problem[leftSide(problem).size()];
    const auto blanks = std::ranges::count_if(problem, &Token::blank);
    if (blanks > 1)
        return badSetting(Tr::tr("It has more than one blank."));
    if (blanks == 1 && !relation.blank) {
        if (relation.sign != Sign::Equals)
            return noSingleAnswer();
        const Status solved = solveEquation(problem);
        return solved ? Result<Problem>(std::move(problem)) : solved.error();
    }

    const Result<Number> left = pupilsValue(leftSide(problem));
    const Result<Number> right = pupilsValue(rightSide(problem));
    if (!left || !right)
        return (left ? right : left).error();
    const Token truth = relationBetween(*left, *right);
    if (!relation.blank && relation.sign != truth.sign)
        return notTrue();
    if (!relation.blank && relation.sign == Sign::Equals && rightSide(problem).size() == 1)
        problem.back().blank = true;
    else
        relation = truth;
    return problem;
}

/// The size of an amount such as 3 m 40 cm. None unless it is written in the one usual way, with
/// the rest smaller than the first unit.
std::optional<Number> amountOf(TokenSpan tokens, Quantity quantity)
{
    if (tokens.size() == 1 && tokens[0].isNumber() && quantity == Quantity::Share)
        return tokens[0].number;
    if ((tokens.size() != 2 && tokens.size() != 4) || !tokens[0].isNumber()
        || tokens[1].sign != Sign::UnitName || quantityOf(tokens[1].unit) != quantity)
        return std::nullopt;
    const Number unit = sizeOf(tokens[1].unit);
    const auto first = product(tokens[0].number, unit);
    if (tokens.size() == 2)
        return first;
    const auto rest = amountOf(tokens.subspan(2), quantity);
    if (!first || !rest || !tokens[0].number.isWhole() || std::is_gteq(compare(*rest, unit)))
        return std::nullopt;
    return sum(*first, *rest);
}

/// A conversion gives an amount on the left, and asks for every number on the right.
bool isSoundConversion(const Problem &problem)
{
    const size_t relation = leftSide(problem).size();
    for (size_t i = 0; i < problem.size(); ++i) {
        if (problem[i].blank != (i > relation && problem[i].isNumber()))
            return false;
    }
    const Quantity quantity = quantityOf(problem.back().unit);
    const auto given = amountOf(leftSide(problem), quantity);
    const auto asked = amountOf(rightSide(problem), quantity);
    return problem[relation].sign == Sign::Equals && given && asked
           && std::is_eq(compare(*given, *asked));
}

} // namespace

bool isWholeDivision(TokenSpan tokens)
{
    return tokens.size() == 3 && tokens[1].sign == Sign::Divide && tokens[0].number.isWhole()
           && tokens[2].number.isWhole();
}

Result<Problem> solved(Problem problem)
{
    if (contains(problem, Sign::Remainder))
        return solvedRemainder(std::move(problem));
    for (const TokenSpan side : {leftSide(problem), rightSide(problem)}) {
        if (const Status order = checkOrder(side); !order)
            return order.error();
    }
    return solvedStatement(std::move(problem));
}

bool isSound(const Problem &problem)
{
    if (std::ranges::count_if(problem, isRelation, &Token::sign) != 1)
        return false;
    if (contains(problem, Sign::UnitName))
        return isSoundConversion(problem);
    Problem asked = problem;
    for (Token &token : asked) {
        if (token.blank)
            token.number = {};
    }
    const Result<Problem> again = solved(std::move(asked));
    return again && std::ranges::equal(problem, *again, [](const Token &a, const Token &b) {
               return a.sign == b.sign && a.blank == b.blank
                      && std::is_eq(compare(a.number, b.number));
           });
}

} // namespace ws::arithmetic
