#include "core/generators/arithmetic/maths/typed.h"

#include "core/base/literals.h"
#include "core/base/tr.h"
#include "core/generators/arithmetic/maths/lexer.h"
#include "core/generators/arithmetic/maths/solving.h"
#include "core/generators/line_notes.h"

#include <QRegularExpression>

#include <algorithm>

namespace ws::arithmetic {
namespace {

constexpr int longestTypedProblem = 200;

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

/// Cuts the text into its problems, still unread.
Result<std::vector<TypedProblem>> sourcesIn(const QString &text)
{
    static const QRegularExpression lineEnd(u"\r\n|[\n\r\u2028\u2029]"_s);
    static const QRegularExpression separator(u"[;；\t]"_s);
    if (!QStringView(text).isValidUtf16())
        return damagedText();
    std::vector<TypedProblem> problems;
    int line = 0;
    for (const QString &lineText : text.split(lineEnd)) {
        ++line;
        for (const QString &piece : lineText.split(separator)) {
            if (const QString source = piece.trimmed(); !source.isEmpty())
                problems.push_back({{}, line, source});
        }
    }
    return problems;
}

} // namespace

Result<Problem> parseProblem(const QString &source)
{
    if (source.size() > longestTypedProblem)
        return badSetting(Tr::tr("It is too long."));
    Result<Tokens> tokens = readTokens(source);
    if (!tokens)
        return tokens.error();
    if (tokens->empty())
        return badSetting(Tr::tr("There is nothing to work out."));
    Problem problem = std::move(*tokens);
    complete(problem);
    if (std::ranges::count_if(problem, isRelation, &Token::sign) > 1)
        return badSetting(Tr::tr("It has more than one =. Put each problem on its own line."));
    if (asksForRemainder(problem, source))
        return divisionWithRemainder(problem[0].number.top, problem[2].number.top);
    if (problem.size() == 3 && !problem[1].blank && problem[1].sign == Sign::Equals
        && problem[0].isNumber() && problem[2].isNumber()
        && problem[0].number.notation == Notation::Decimal)
        return badSetting(Tr::tr("There is nothing to work out."));
    return solved(std::move(problem));
}

Result<std::vector<TypedProblem>> parseProblems(const QString &text)
{
    auto problems = sourcesIn(text);
    if (!problems)
        return problems;
    for (TypedProblem &typed : *problems) {
        Result<Problem> problem = parseProblem(typed.source);
        if (!problem)
            return badSetting(LineNote{typed.line, typed.source, problem.error().message}.text());
        typed.problem = std::move(*problem);
    }
    return problems;
}

Result<Problem> parseOneProblem(const QString &text)
{
    const auto problems = sourcesIn(text);
    if (!problems)
        return problems.error();
    if (problems->size() != 1)
        return badSetting(Tr::tr("Type one problem, such as 7+_=10."));
    return parseProblem(problems->front().source);
}

QString typedText(const Problem &problem)
{
    QString text = questionText(problem);
    if (problem[leftSide(problem).size()].blank)
        text.replace(u'?', u'○');
    else if (asksForRemainder(problem, text))
        text.insert(text.indexOf(u' '), u".0");
    return text;
}

Error damagedText()
{
    return badSetting(Tr::tr("The problems hold a damaged character. Type them again."));
}

} // namespace ws::arithmetic
