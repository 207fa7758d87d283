#include "core/generators/arithmetic/maths/lexer.h"

#include "core/base/literals.h"
#include "core/base/tr.h"
#include "core/generators/arithmetic/maths/expression.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace ws::arithmetic {
namespace {

constexpr int mostDigits = 12;
constexpr int mostTypedPlaces = 6;

/// Drops the `3. `, `3、`, `(3)` or `③` of a pasted list.
QString withoutListNumber(QString text)
{
    static const QRegularExpression number(
        uR"(^ *(?:\d{1,3}(?:\. |、|\))|\(\d{1,3}\)(?= *[\d(\[_?□])|[①-⑳]))"_s);
    return text.remove(number);
}

/// A slash divides in `12/4` and `20/5+1`. It is a fraction bar wherever the problem shows that
/// it is about fractions, by a proper one, a mixed number or a true bar, or by dividing with ÷,
/// and before an x or in a ratio.
bool slashesAreFractions(const QString &text)
{
    static const QRegularExpression pair(uR"((?<![\d.])(\d+)/(\d+)(?![\d.]))"_s);
    for (auto matches = pair.globalMatch(text); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        if (match.captured(1).toLongLong() < match.captured(2).toLongLong())
            return true;
    }
    static const QRegularExpression sign(uR"([÷⁄又'’′:∶]|/\d+\)? ?[xXχ](?! *[\d(]))"_s);
    return text.contains(sign);
}

Result<Number> readNumber(const QRegularExpressionMatch &match)
{
    const QString places = match.captured(u"places");
    const QString digits = match.captured(u"digits") + places;
    const QString top = match.captured(u"top");
    const QString bottom = match.captured(u"bottom");
    const QString whole = match.captured(u"whole");
    if (digits.size() > mostDigits || places.size() > mostTypedPlaces
        || std::max({whole.size(), top.size(), bottom.size()}) > mostDigits / 2)
        return badSetting(Tr::tr("%1 has too many digits.").arg(match.captured()));
    if (bottom.isEmpty()) {
        const bool isPercent = match.captured().endsWith(u'%');
        Number number =
            decimal(digits.toLongLong(), static_cast<int>(places.size()) + (isPercent ? 2 : 0));
        number.notation = isPercent ? Notation::Percent : Notation::Decimal;
        return number;
    }
    const qint64 denominator = bottom.toLongLong();
    if (denominator == 0)
        return badSetting(Tr::tr("It divides by zero."));
    return Number{whole.toLongLong() * denominator + top.toLongLong(), denominator,
                  whole.isEmpty() ? Notation::Fraction : Notation::Mixed};
}

std::optional<Token> readSymbol(QChar c)
{
    static constexpr std::array<std::pair<QStringView, Sign>, 11> spellings{{
        {u"+", Sign::Plus},
        {u"-−–—", Sign::Minus},
        {u"×*✕", Sign::Times},
        {u"÷/", Sign::Divide},
        {u"([{【", Sign::Open},
        {u")]}】", Sign::Close},
        {u"=", Sign::Equals},
        {u"<", Sign::Less},
        {u">", Sign::Greater},
        {u":∶", Sign::Ratio},
        {u"≈", Sign::About},
    }};
    for (const auto &[characters, sign] : spellings) {
        if (characters.contains(c))
            return sign;
    }
    if (QStringView(u"○〇◯").contains(c))
        return blanked(Sign::Equals);
    if (c == u'χ')
        return letterX({});
    // Until its neighbours tell which it is.
    if (c.toLower() == u'x')
        return spelled(Sign::Times, Spelling::Letter);
    return std::nullopt;
}

bool endsValue(const Token &token)
{
    return token.isNumber() || token.sign == Sign::Close;
}

/// An x between two values multiplies, as in 3x4. Anywhere else it is the unknown.
void settleLetters(Tokens &tokens)
{
    for (size_t i = 0; i < tokens.size(); ++i) {
        if (!tokens[i].isLetter() || tokens[i].isNumber())
            continue;
        const bool multiplies = i > 0 && endsValue(tokens[i - 1]) && i + 1 < tokens.size()
                                && (tokens[i + 1].isNumber() || tokens[i + 1].isLetter()
                                    || tokens[i + 1].sign == Sign::Open);
        tokens[i] = multiplies ? Token(Sign::Times) : letterX({});
    }
    if (!hasLetter(tokens))
        return;
    dropBracketsAroundNumbers(tokens);
    for (size_t i = 1; i < tokens.size(); ++i) {
        if (endsValue(tokens[i - 1]) && (tokens[i].isLetter() || tokens[i].sign == Sign::Open))
            tokens.insert(tokens.begin() + i, spelled(Sign::Times, Spelling::Unwritten));
    }
}

/// Beside yuan or jiao, 分 is a fen.
void settleFen(Tokens &tokens)
{
    const auto isMoney = [](const Token &token) {
        return quantityOf(token.unit) == Quantity::Money;
    };
    if (std::ranges::none_of(tokens, isMoney))
        return;
    for (Token &token : tokens)
        token.unit = token.unit == Unit::Minute ? Unit::Fen : token.unit;
}

} // namespace

// Unicode's own folding is no use here: it would turn 3² into 32 and 1½ into 11/2.
QString narrowed(QString text)
{
    for (QChar &c : text) {
        if (c >= u'！' && c <= u'～')
            c = QChar(c.unicode() - u'！' + u'!');
        else if (c.isSpace() && c != u'\t')
            c = u' ';
    }
    return text;
}

Result<Tokens> readTokens(const QString &typed)
{
    static const QString rest = uR"(|(?<digits>\d+)(?:\.(?<places>\d+))?%?)"
                                uR"(|(?<blank>_+|[?□]|\([\s_?]*\)))"
                                uR"(|(?<remainder>[…⋯]+|[.·。]{3,}|[Rr余]))"
                                uR"(|(?<![A-Za-z])(?<unit>%1)|(?<symbol>\S))"_s.arg(unitPattern());
    static const QRegularExpression withFractions(
        uR"((?:(?<whole>\d+)[_又'’′ ])?(?<top>\d+)[/⁄](?<bottom>\d+)(?![\d.%]))"_s + rest);
    static const QRegularExpression withDivisions(rest.sliced(1));

    const QString text = withoutListNumber(narrowed(typed)).replace(u"𝑥"_s, u"χ"_s);
    Tokens tokens;
    auto matches = (slashesAreFractions(text) ? withFractions : withDivisions).globalMatch(text);
    while (matches.hasNext()) {
        const QRegularExpressionMatch match = matches.next();
        if (match.hasCaptured(u"blank")) {
            tokens.push_back(blanked(Number{}));
        } else if (match.hasCaptured(u"remainder")) {
            tokens.emplace_back(Sign::Remainder);
        } else if (match.hasCaptured(u"unit")) {
            tokens.emplace_back(*typedUnit(match.captured()));
        } else if (match.hasCaptured(u"symbol")) {
            const auto symbol = readSymbol(match.captured().front());
            if (!symbol)
                return badSetting(Tr::tr("“%1” is not understood.").arg(match.captured()));
            tokens.push_back(*symbol);
        } else {
            const Result<Number> number = readNumber(match);
            if (!number)
                return number.error();
            tokens.emplace_back(*number);
        }
    }
    settleLetters(tokens);
    settleFen(tokens);
    return tokens;
}

} // namespace ws::arithmetic
