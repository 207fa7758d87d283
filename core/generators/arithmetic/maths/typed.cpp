#include "core/generators/arithmetic/maths/typed.h"

#include "core/base/literals.h"
#include "core/base/tr.h"
#include "core/generators/arithmetic/maths/forms.h"
#include "core/generators/arithmetic/maths/lexer.h"
#include "core/generators/arithmetic/maths/rounding.h"
#include "core/generators/arithmetic/maths/solving.h"
#include "core/generators/arithmetic/maths/typed_rounding.h"
#include "core/generators/line_notes.h"

#include <QRegularExpression>

#include <algorithm>

namespace ws::arithmetic {
namespace {

constexpr int longestTypedProblem = 200;

/// A circle, or a blank after a value, stands for a sign. It is the relation unless there is one.
void settleCircles(Problem &problem)
{
    const auto isGivenRelation = [](const Token &t) { return isRelation(t.sign) && !t.blank; };
    const bool hasRelation = std::ranges::any_of(problem, isGivenRelation);
    for (size_t i = 1; i + 1 < problem.size(); ++i) {
        const Sign before = problem[i - 1].sign;
        const Sign after = problem[i + 1].sign;
        const bool isBetweenValues =
            (before == Sign::None || before == Sign::Close || before == Sign::UnitName)
            && (after == Sign::None || after == Sign::Open);
        if (problem[i].blank && !problem[i].isLetter() && isBetweenValues)
            problem[i].sign = hasRelation ? Sign::Plus : Sign::Equals;
    }
}

/// Adds what the teacher need not type: the `=` and the blanks after it.
void complete(Problem &problem)
{
    settleCircles(problem);
    if (std::ranges::none_of(problem, isRelation, &Token::sign))
        problem.emplace_back(Sign::Equals);
    const Token last = problem.back();
    if (last.blank || (last.sign != Sign::Equals && last.sign != Sign::About))
        return;
    problem.push_back(blanked(Number{}));
    if (contains(problem, Sign::Ratio))
        problem.insert(problem.end(), {Sign::Ratio, blanked(Number{})});
}

bool hasTypedPoint(const QString &source)
{
    static const QRegularExpression point(uR"([.．][\d０-９])"_s);
    return source.contains(point);
}

/// Decimals that do not come out give a recurring decimal, or else a rounded one, never a fraction.
Result<Problem> keptInDecimals(Problem problem, const QString &source)
{
    const TokenSpan left = leftSide(problem);
    if (!isCalculation(problem) || !problem.back().blank || !problem.back().isStacked()
        || hasFraction(left) || !hasTypedPoint(source))
        return problem;
    if (!recurringOf(problem.back().number))
        return roundedProblem(left, usualRounding);
    problem.back().spelling = Spelling::Recurring;
    return problem;
}

/// 17 ÷ 5 asks for a remainder; 17.0 ÷ 5 and 1 ÷ 4 ask for a decimal.
bool asksForRemainder(const Problem &problem, const QString &source)
{
    if (problem.size() != 5 || !isWholeDivision(leftSide(problem)) || !problem[4].blank
        || std::ranges::count_if(problem, &Token::blank) > 1 || problem[3].sign != Sign::Equals
        || hasLetter(problem))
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
    const RoundingNote note = roundingNoteIn(narrowed(source));
    Result<Tokens> tokens = readTokens(note.rest);
    if (!tokens)
        return tokens.error();
    if (tokens->empty())
        return badSetting(Tr::tr("There is nothing to work out."));
    Problem problem = std::move(*tokens);
    complete(problem);
    if (std::ranges::count_if(problem, isRelation, &Token::sign) > 1)
        return badSetting(Tr::tr("It has more than one =. Put each problem on its own line."));
    if (contains(problem, Sign::About))
        return typedApproximation(std::move(problem), note);
    if (asksForRemainder(problem, source))
        return divisionWithRemainder(problem[0].number.top, problem[2].number.top);
    if (problem.size() == 3 && !problem[1].blank && problem[1].sign == Sign::Equals
        && problem[0].isNumber() && problem[2].isNumber()
        && problem[0].number.notation == Notation::Decimal)
        return badSetting(Tr::tr("There is nothing to work out."));
    const Result<Problem> answered = solved(std::move(problem));
    return answered ? keptInDecimals(*answered, source) : answered;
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
    const Token &relation = problem[leftSide(problem).size()];
    const Kind kind = kindOf(problem);
    if (relation.blank || kind == Kind::MissingSigns)
        text.replace(u'?', u'○');
    else if (kind == Kind::Rounding)
        text += u" (%1)"_s.arg(numberText(relation.number));
    else if (kind == Kind::Recurring ? !hasTypedPoint(text) && problem[0].isNumber()
                                     : asksForRemainder(problem, text))
        text.insert(text.indexOf(u' '), u".0");
    return text;
}

Error damagedText()
{
    return badSetting(Tr::tr("The problems hold a damaged character. Type them again."));
}

} // namespace ws::arithmetic
