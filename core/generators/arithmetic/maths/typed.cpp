#include "core/generators/arithmetic/maths/typed.h"

#include "core/base/literals.h"
#include "core/base/tr.h"
#include "core/generators/arithmetic/maths/expression.h"
#include "core/generators/arithmetic/maths/lexer.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace ws::arithmetic {
namespace {

constexpr int longestTypedProblem = 200;
constexpr int longestQuotation = 40;

Error noSingleAnswer()
{
    return badSetting(Tr::tr("No number, or more than one, fits the blank."));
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

bool isWholeDivision(TokenSpan tokens)
{
    return tokens.size() == 3 && tokens[1].sign == Sign::Divide && tokens[0].number.isWhole()
           && tokens[2].number.isWhole();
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
    if (std::ranges::none_of(problem, &Token::blank))
        problem[4].blank = problem[6].blank = true;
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
            return noSingleAnswer();
        value(at) = truth;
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
        return badSetting(Tr::tr("It is not true. Leave its answer out."));
    if (!relation.blank && relation.sign == Sign::Equals && rightSide(problem).size() == 1)
        problem.back().blank = true;
    else
        relation = truth;
    return problem;
}

/// Adds what the teacher need not type: the `=` and the blank after it.
void complete(Problem &problem)
{
    if (std::ranges::none_of(problem, isRelation, &Token::sign)) {
        // In `3+4 _ 8` the blank can only be a comparison.
        for (size_t i = 1; i + 1 < problem.size(); ++i) {
            const bool afterValue = problem[i - 1].isNumber() || problem[i - 1].sign == Sign::Close;
            if (problem[i].blank && afterValue) {
                problem[i].sign = Sign::Equals;
                return;
            }
        }
        problem.emplace_back(Sign::Equals);
    }
    if (problem.back().sign == Sign::Equals && !problem.back().blank)
        problem.push_back(blanked(Number{}));
}

/// 17 ÷ 5 asks for a remainder; 17.0 ÷ 5 and 1 ÷ 4 ask for a decimal.
bool asksForRemainder(const Problem &problem, const QString &source)
{
    if (problem.size() != 5 || !isWholeDivision(leftSide(problem)) || !problem[4].blank
        || std::ranges::count_if(problem, &Token::blank) > 1 || problem[3].sign != Sign::Equals)
        return false;
    static const QRegularExpression point(uR"([.．][0０])"_s);
    const qint64 a = problem[0].number.top;
    const qint64 b = problem[2].number.top;
    return b > 0 && a > b && a % b != 0 && !source.contains(point);
}

Result<Problem> parseProblem(const QString &source)
{
    if (source.size() > longestTypedProblem)
        return badSetting(Tr::tr("It is too long."));
    Result<Tokens> tokens = readTokens(source);
    if (!tokens)
        return tokens.error();
    Problem problem = std::move(*tokens);
    complete(problem);
    if (std::ranges::count_if(problem, isRelation, &Token::sign) > 1)
        return badSetting(Tr::tr("It has more than one =. Put each problem on its own line."));
    if (contains(problem, Sign::Remainder))
        return solvedRemainder(std::move(problem));
    for (const TokenSpan side : {leftSide(problem), rightSide(problem)}) {
        if (const Status order = checkOrder(side); !order)
            return order.error();
    }
    if (asksForRemainder(problem, source))
        return divisionWithRemainder(problem[0].number.top, problem[2].number.top);
    if (problem.size() == 3 && !problem[1].blank && problem[1].sign == Sign::Equals
        && problem[0].number.notation == Notation::Decimal)
        return badSetting(Tr::tr("There is nothing to work out."));
    return solvedStatement(std::move(problem));
}

} // namespace

Result<std::vector<TypedProblem>> parseProblems(const QString &text)
{
    static const QRegularExpression lineEnd(u"\r\n|[\n\r\u2028\u2029]"_s);
    static const QRegularExpression separator(u"[;；\t]"_s);
    if (!QStringView(text).isValidUtf16())
        return badSetting(Tr::tr("The problems hold a damaged character. Type them again."));
    std::vector<TypedProblem> problems;
    int line = 0;
    for (const QString &lineText : text.split(lineEnd)) {
        ++line;
        for (const QString &part : lineText.split(separator)) {
            const QString source = part.trimmed();
            if (source.isEmpty())
                continue;
            Result<Problem> problem = parseProblem(source);
            if (!problem)
                return badLine(line, source, problem.error().message);
            problems.push_back({std::move(*problem), line, source});
        }
    }
    return problems;
}

Error badLine(int line, const QString &source, const QString &reason)
{
    const QString quoted =
        source.size() > longestQuotation ? source.left(longestQuotation) + u'…' : source;
    return badSetting(Tr::tr("Line %1, “%2”: %3").arg(QString::number(line), quoted, reason));
}

} // namespace ws::arithmetic
