#include "core/generators/arithmetic/read/answered.h"

#include "core/generators/arithmetic/maths/typed.h"
#include "core/generators/arithmetic/read/spelling.h"

namespace ws::arithmetic {
namespace {

/// The statement with its result or relation taken out. One with a blank has nothing to take.
QString withoutResult(QString text)
{
    static const QRegularExpression blank = sumPattern(uR"((?!_\d+/)BLANK)"_s);
    static const QRegularExpression remainder = sumPattern(uR"(= *\d+ *REMAINDER *\d+$)"_s);
    static const QRegularExpression wholeDivision(uR"(^(\d+)( *[÷/] *\d+ *=) *\d+\.\d+$)"_s);
    static const QRegularExpression result = sumPattern(uR"((OPERATOR.*=) *NUMBER$)"_s);
    static const QRegularExpression relation(u"[=<>](?=.)"_s);
    if (text.contains(blank))
        return text;
    if (text.contains(remainder))
        return text.replace(remainder, u"=_…_"_s);
    // An answer with a point shows that no remainder is wanted.
    if (text.contains(wholeDivision))
        return text.replace(wholeDivision, uR"(\1.0\2)"_s);
    if (text.contains(result))
        return text.replace(result, uR"(\1)"_s);
    return text.replace(relation, u"○"_s);
}

} // namespace

Result<Answered> parseAnswered(const QString &text)
{
    static const QRegularExpression working = sumPattern(uR"(=.*=(?= *NUMBER$))"_s);
    static const QRegularExpression filledBlank = sumPattern(uR"(\( *(NUMBER) *\)(?![\d(χ]))"_s);
    // The brackets after ≈ hold a note, and no answer.
    if (text.contains(u'≈')) {
        const Result<Problem> problem = parseProblem(text);
        return problem ? Result<Answered>(Answered{*problem}) : problem.error();
    }
    const bool hadWorking = text.contains(working);
    const QString statement = QString(text).replace(working, u"="_s);
    const QString filled = QString(statement).replace(filledBlank, uR"( \1 )"_s).trimmed();
    const Result<Problem> asWritten = parseProblem(filled);

    if (filled != statement) {
        if (const auto asked = parseProblem(QString(statement).replace(filledBlank, u"□"_s)))
            return Answered{*asked, !asWritten, hadWorking};
    }
    if (asWritten)
        return Answered{*asWritten, false, hadWorking};
    if (const auto asked = parseProblem(withoutResult(filled)))
        return Answered{*asked, true, hadWorking};
    return asWritten.error();
}

} // namespace ws::arithmetic
