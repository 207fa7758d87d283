#include "core/generators/arithmetic/maths/typed_rounding.h"

#include "core/base/literals.h"
#include "core/generators/arithmetic/maths/checks.h"
#include "core/generators/arithmetic/maths/expression.h"
#include "core/generators/arithmetic/maths/rounding.h"
#include "core/generators/arithmetic/maths/solving.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace ws::arithmetic {
namespace {

std::optional<Number> placeNamedIn(const QString &words)
{
    struct Name
    {
        QRegularExpression pattern;
        int exponent = 0;
    };
    const auto name = [](const char16_t *pattern, int exponent) {
        return Name{QRegularExpression(uR"((?i)(?<![\d.十百千])(?:%1)(?![\d.]))"_s.arg(pattern)),
                    exponent};
    };
    static const std::array names{
        name(uR"([三3]位小数|千分位|0\.001|(?:3|three) ?d(?:ecimal|\.?p\.?)|thousandth)", -3),
        name(uR"([两二2]位小数|百分位|0\.01|(?:2|two) ?d(?:ecimal|\.?p\.?)|hundredth)", -2),
        name(uR"([一1]位小数|十分位|0\.1|(?:1|one) ?d(?:ecimal|\.?p\.?)|tenth)", -1),
        name(uR"(整数|个位|whole|^1$)", 0),
        name(u"万位|10000|ten thousand$", 4),
        name(u"十位|10|ten$", 1),
        name(u"百位|100|nearest hundred$", 2),
        name(u"千位|1000|nearest thousand$", 3),
    };
    for (const auto &[pattern, exponent] : names) {
        if (words.contains(pattern))
            return tenToThe(exponent);
    }
    return std::nullopt;
}

Number impliedPlace(const Problem &problem, int answerPlaces)
{
    const TokenSpan left = leftSide(problem);
    const auto exact = checkOrder(left) ? evaluate(left) : std::nullopt;
    const bool isWhole = std::ranges::all_of(left, &Number::isWhole, &Token::number);
    if (problem.back().blank) {
        const bool isLong = exact && (exact->isStacked() || placesOf(*exact) > 2);
        return isLong && !isWhole && left.size() > 1 ? usualRounding : Number{};
    }
    if (answerPlaces > 0)
        return tenToThe(-answerPlaces);
    if (isWhole && left.size() > 1)
        return {};
    return tenToThe(isWhole ? significantOf(problem.back().number).exponent : 0);
}

} // namespace

RoundingNote roundingNoteIn(const QString &source)
{
    static const QRegularExpression note(uR"(≈.*?\K\(([^()]*[^()\s_?][^()]*)\) *$)"_s);
    static const QRegularExpression answer(uR"(≈ *\d+\.(\d{1,6}) *$)"_s);
    const QRegularExpressionMatch match = note.match(source);
    RoundingNote found{source, placeNamedIn(match.captured(1).trimmed())};
    if (found.place)
        found.rest.truncate(match.capturedStart());
    found.answerPlaces = static_cast<int>(answer.match(found.rest).capturedLength(1));
    return found;
}

Result<Problem> typedApproximation(Problem problem, const RoundingNote &note)
{
    const Number place = note.place.value_or(impliedPlace(problem, note.answerPlaces));
    problem[leftSide(problem).size()] = aboutSign(place);
    return solved(std::move(problem));
}

} // namespace ws::arithmetic
