#include "core/generators/arithmetic/maths/saved.h"

#include "core/base/literals.h"
#include "core/generators/arithmetic/maths/rounding.h"
#include "core/generators/arithmetic/maths/solving.h"

#include <QtNumeric>

#include <algorithm>
#include <array>

namespace ws::arithmetic {
namespace {

// Each allows more than dealing or typing can give, and too little to overflow.
constexpr size_t mostTokens = 250;
constexpr qsizetype mostSavedDigits = 16;
constexpr qsizetype mostSavedPlaces = 9;

/// Apart from tokenText(), which may change with the way that signs are printed.
constexpr std::array<std::pair<Sign, QStringView>, 12> signWords{{
    {Sign::Plus, u"+"},
    {Sign::Minus, u"−"},
    {Sign::Times, u"×"},
    {Sign::Divide, u"÷"},
    {Sign::Open, u"("},
    {Sign::Close, u")"},
    {Sign::Equals, u"="},
    {Sign::Less, u"<"},
    {Sign::Greater, u">"},
    {Sign::Remainder, u"……"},
    {Sign::Ratio, u":"},
    {Sign::About, u"≈"},
}};

/// Even a whole number keeps its notation, since the working follows it.
QString numberWord(const Number &number)
{
    const auto [top, bottom, notation] = number;
    if (notation == Notation::Mixed)
        return u"%1_%2/%3"_s.arg(top / bottom).arg(top % bottom).arg(bottom);
    return notation == Notation::Fraction ? u"%1/%2"_s.arg(top).arg(bottom) : numberText(number);
}

std::optional<qint64> readDigits(QStringView digits)
{
    const auto isDigit = [](QChar c) { return c >= u'0' && c <= u'9'; };
    if (digits.isEmpty() || digits.size() > mostSavedDigits
        || !std::ranges::all_of(digits, isDigit))
        return std::nullopt;
    return digits.toLongLong();
}

/// In the terms and the notation of `part`.
std::optional<Number> withWhole(QStringView digits, Number part)
{
    const auto whole = readDigits(digits);
    qint64 top = 0;
    if (!whole || qMulOverflow(*whole, part.bottom, &top)
        || top >= powerOfTen(mostSavedDigits) - part.top)
        return std::nullopt;
    part.top += top;
    return part;
}

std::optional<Number> readDecimal(QStringView word)
{
    const qsizetype point = word.indexOf(u'.');
    if (point < 0)
        return withWhole(word, {});
    const QStringView places = word.sliced(point + 1);
    const auto digits = readDigits(places);
    if (!digits || places.size() > mostSavedPlaces)
        return std::nullopt;
    return withWhole(word.first(point), decimal(*digits, static_cast<int>(places.size())));
}

std::optional<Number> readSavedNumber(QStringView word)
{
    if (word.endsWith(u'%')) {
        const auto rate = readDecimal(word.chopped(1));
        if (!rate)
            return std::nullopt;
        return lowestTerms({rate->top, 100 * rate->bottom, Notation::Percent});
    }
    const qsizetype slash = word.indexOf(u'/');
    if (slash < 0)
        return readDecimal(word);
    const qsizetype gap = word.first(slash).indexOf(u'_');
    const auto top = readDigits(word.first(slash).sliced(gap + 1));
    const auto bottom = readDigits(word.sliced(slash + 1));
    if (!top || !bottom || *bottom == 0)
        return std::nullopt;
    return gap < 0 ? fraction(*top, *bottom)
                   : withWhole(word.first(gap), {*top, *bottom, Notation::Mixed});
}

QString wordOf(const Token &token)
{
    if (token.isLetter())
        return u"x="_s + numberWord(token.number);
    if (token.spelling == Spelling::Recurring)
        return numberWord(token.number) + u'…';
    if (token.spelling == Spelling::Unwritten)
        return u"·"_s;
    if (token.isNumber())
        return token.places > 0 ? tokenText(token) : numberWord(token.number);
    if (token.sign == Sign::UnitName)
        return unitId(token.unit).toString();
    const QStringView sign =
        std::ranges::find(signWords, token.sign, &std::pair<Sign, QStringView>::first)->second;
    return sign.toString() + (token.number.top > 0 ? numberText(token.number) : QString());
}

std::optional<Token> readWord(QStringView word, bool blank)
{
    if (const auto number = readSavedNumber(word)) {
        Token token = *number;
        if (word.contains(u'.') && word.endsWith(u'0'))
            token.places = static_cast<int>(word.size() - word.indexOf(u'.') - 1);
        return token;
    }
    if (const auto x = readSavedNumber(word.mid(2)); x && blank && word.startsWith(u"x="))
        return letterX(*x);
    if (const auto endless = readSavedNumber(word.left(word.size() - 1));
        endless && word.endsWith(u'…'))
        return spelled(*endless, Spelling::Recurring);
    if (const auto place = readDecimal(word.mid(1)); place && word.startsWith(u'≈'))
        return aboutSign(*place);
    if (word == u"·")
        return spelled(Sign::Times, Spelling::Unwritten);
    for (const auto &[sign, spelling] : signWords) {
        if (word == spelling)
            return sign;
    }
    if (const auto unit = findUnit(word))
        return *unit;
    return std::nullopt;
}

} // namespace

QString savedText(const Problem &problem)
{
    QString text;
    for (const Token &token : problem) {
        if (!text.isEmpty())
            text += u' ';
        if (token.blank)
            text += u'?';
        text += wordOf(token);
    }
    return text;
}

std::optional<Problem> readSaved(QStringView text)
{
    Problem problem;
    for (const QStringView word : text.tokenize(u' ')) {
        const bool blank = word.startsWith(u'?');
        const auto token = readWord(word.sliced(blank ? 1 : 0), blank);
        if (!token || problem.size() == mostTokens
            || (blank && !token->isNumber() && !isRelation(token->sign)
                && !isOperator(token->sign)))
            return std::nullopt;
        problem.push_back(blank ? blanked(*token) : *token);
    }
    if (!isSound(problem))
        return std::nullopt;
    return problem;
}

} // namespace ws::arithmetic
