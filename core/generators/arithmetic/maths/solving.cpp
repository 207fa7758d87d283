#include "core/generators/arithmetic/maths/solving.h"

#include "core/base/tr.h"
#include "core/generators/arithmetic/maths/amounts.h"
#include "core/generators/arithmetic/maths/checks.h"
#include "core/generators/arithmetic/maths/equations.h"
#include "core/generators/arithmetic/maths/expression.h"
#include "core/generators/arithmetic/maths/rounding.h"

#include <algorithm>
#include <array>

namespace ws::arithmetic {
namespace {

/// a ÷ b = q …… r, with the blank at either operand, or at one or both of the results.
Result<Problem> solvedRemainder(Problem problem)
{
    if (problem.size() != 7 || hasLetter(problem) || problem[1].blank
        || !isWholeDivision(leftSide(problem)) || problem[3].blank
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
Status fillBlank(Problem &problem)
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
        const Status solved = fillBlank(problem);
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

/// Tries each sign in every circle from `from` on, and keeps the statements that are true.
void trySigns(Problem &problem, size_t from, std::vector<Problem> &found)
{
    const auto circle = std::find_if(problem.begin() + from, problem.end(),
                                     [](const Token &token) { return token.blank; });
    if (circle == problem.end()) {
        const Result<Number> left = pupilsValue(leftSide(problem));
        const Result<Number> right = pupilsValue(rightSide(problem));
        if (left && right && isEqual(*left, *right))
            found.push_back(problem);
        return;
    }
    for (const Sign sign : {Sign::Plus, Sign::Minus, Sign::Times, Sign::Divide}) {
        circle->sign = sign;
        trySigns(problem, circle - problem.begin() + 1, found);
    }
}

Result<Problem> solvedSigns(Problem problem)
{
    constexpr int mostCircles = 4;
    const auto isOtherBlank = [](const Token &t) { return t.blank && !isOperator(t.sign); };
    std::vector<Problem> found;
    if (std::ranges::count_if(problem, &Token::blank) <= mostCircles
        && std::ranges::none_of(problem, isOtherBlank) && contains(problem, Sign::Equals))
        trySigns(problem, 0, found);
    if (found.size() != 1)
        return badSetting(Tr::tr("No sign, or more than one, fits the circle."));
    return found.front();
}

/// A term is a number, something in brackets, or 3x.
bool isRatioTerm(TokenSpan term)
{
    const bool isOne = term.size() == 1 || unbracketed(term).size() < term.size();
    return !contains(term, Sign::Ratio)
           && (isOne || (term.size() == 3 && term[1].spelling == Spelling::Unwritten));
}

Status checkRatio(TokenSpan side)
{
    if (!contains(side, Sign::Ratio))
        return {};
    const auto [first, sign, second] = halves(side);
    if (sign != Sign::Ratio || !isRatioTerm(first) || !isRatioTerm(second))
        return badSetting(Tr::tr("A ratio has two terms, as in 12:18 or x:4=6:8."));
    return {};
}

/// a : b = ? : ?, in the smallest whole numbers.
Result<Problem> simplifiedRatio(Problem problem)
{
    const Result<Number> value = pupilsValue(leftSide(problem));
    if (!value)
        return value.error();
    if (value->top == 0)
        return noSingleAnswer();
    problem[problem.size() - 3].number = {value->top};
    problem.back().number = {value->bottom};
    return problem;
}

/// Only a file can get these wrong.
bool isWellSpelled(const Problem &problem)
{
    for (size_t i = 0; i < problem.size(); ++i) {
        const Token &token = problem[i];
        const bool isLast = i + 1 == problem.size();
        if (token.spelling == Spelling::Unwritten
            && (token.blank || isLast || !hasLetter(problem)
                || (!problem[i + 1].isLetter() && problem[i + 1].sign != Sign::Open)))
            return false;
        if (token.spelling == Spelling::Recurring
            && !(isLast && token.blank && recurringOf(token.number)))
            return false;
    }
    return true;
}

} // namespace

bool isWholeDivision(TokenSpan tokens)
{
    return tokens.size() == 3 && tokens[1].sign == Sign::Divide && tokens[0].number.isWhole()
           && tokens[2].number.isWhole();
}

bool asksSimplestRatio(const Problem &problem)
{
    const TokenSpan right = rightSide(problem);
    return contains(leftSide(problem), Sign::Ratio) && right.size() == 3 && right[0].blank
           && right[1].sign == Sign::Ratio && right[2].blank && contains(problem, Sign::Equals)
           && !hasLetter(problem) && std::ranges::count_if(problem, &Token::blank) == 2;
}

Result<Problem> solved(Problem problem)
{
    if (contains(problem, Sign::Remainder))
        return solvedRemainder(std::move(problem));
    if (contains(problem, Sign::UnitName))
        return solvedAmounts(std::move(problem));
    for (const TokenSpan side : {leftSide(problem), rightSide(problem)}) {
        if (const Status order = checkOrder(side); !order)
            return order.error();
        if (const Status ratio = checkRatio(side); !ratio)
            return ratio.error();
    }
    switch (kindOf(problem)) {
    case Kind::Equation:
        return solvedEquation(std::move(problem));
    case Kind::Estimate:
    case Kind::Rounding:
        return solvedApproximation(std::move(problem));
    case Kind::MissingSigns:
        return solvedSigns(std::move(problem));
    default:
        break;
    }
    if (asksSimplestRatio(problem))
        return simplifiedRatio(std::move(problem));
    return solvedStatement(std::move(problem));
}

bool isSound(const Problem &problem)
{
    if (std::ranges::count_if(problem, isRelation, &Token::sign) != 1 || !isWellSpelled(problem))
        return false;
    Problem asked = problem;
    for (Token &token : asked) {
        if (token.blank)
            token.number = {};
        token.places = 0;
    }
    const Result<Problem> again = solved(std::move(asked));
    return again && std::ranges::equal(problem, *again, [](const Token &a, const Token &b) {
               return a.sign == b.sign && a.blank == b.blank && a.places == b.places
                      && isEqual(a.number, b.number);
           });
}

} // namespace ws::arithmetic
