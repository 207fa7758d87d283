#include "core/lists/office/number_format.h"

#include "core/base/literals.h"
#include "core/lists/office/format_code.h"

#include <QDateTime>
#include <QLocale>

#include <algorithm>
#include <cmath>

namespace ws::lists {

namespace {

using Piece = FormatPiece::Kind;

constexpr qint64 secondsInDay = 86400;

/// Excel takes 1900 for a leap year, so its dates are right only from March on.
QDate firstDay(Epoch epoch)
{
    return epoch == Epoch::Year1904 ? QDate(1904, 1, 1) : QDate(1899, 12, 30);
}

/// A pupil's number may be stored as 2.0240101E7, and 0.1 with seventeen digits.
QString generalNumber(double value)
{
    const bool isWhole = value == std::floor(value) && std::abs(value) < 1e20;
    return isWhole ? QString::number(value, 'f', 0) : QString::number(value, 'g', 15);
}

struct Moment
{
    QDate date;
    qint64 seconds = 0; ///< Since the first day.
    bool hasHalfDays = false;
    bool isInChinese = false;

    QString text(const FormatPiece &piece) const
    {
        const qsizetype length = piece.text.size();
        const auto number = [&](qint64 value) {
            return isInChinese ? chineseNumeral(static_cast<int>(value))
                               : QString::number(value).rightJustified(length > 1 ? 2 : 1, u'0');
        };
        const QLocale::FormatType size = length == 3 ? QLocale::ShortFormat : QLocale::LongFormat;
        const qint64 hour = seconds / 3600 % 24;
        switch (piece.kind) {
        case Piece::Year:
            return year(length);
        case Piece::Month:
            return length > 2 ? QLocale::c().monthName(date.month(), size) : number(date.month());
        case Piece::Day:
            return length > 2 ? QLocale::c().dayName(date.dayOfWeek(), size) : number(date.day());
        case Piece::ChineseWeekday:
            return u"星期%1"_s.arg(u"一二三四五六日"_s.at(date.dayOfWeek() - 1))
                .right(length > 3 ? 3 : 1);
        case Piece::Hour:
            return number(hasHalfDays ? (hour + 11) % 12 + 1 : hour);
        case Piece::AllHours:
            return QString::number(seconds / 3600);
        case Piece::Minute:
            return number(seconds / 60 % 60);
        case Piece::Second:
            return number(seconds % 60);
        case Piece::HalfDay:
            return piece.text.section(u'/', hour < 12 ? 0 : 1, hour < 12 ? 0 : 1).toUpper();
        default:
            return piece.text;
        }
    }

    QString year(qsizetype length) const
    {
        QString digits = QString::number(date.year()).right(length == 2 ? 2 : 4);
        for (QChar &digit : digits)
            digit = isInChinese ? u"〇一二三四五六七八九"_s.at(digit.digitValue()) : digit;
        return digits;
    }
};

QString dateText(double value, const FormatSection &section, Epoch epoch)
{
    constexpr double lastDay = 2958465;
    if (value < 0 || value > lastDay)
        return generalNumber(value);
    const qint64 seconds = std::llround(value * secondsInDay);
    const Moment moment{firstDay(epoch).addDays(seconds / secondsInDay), seconds,
                        section.has(Piece::HalfDay), section.isInChinese};
    QString text;
    for (const FormatPiece &piece : section.pieces)
        text += moment.text(piece);
    return text;
}

/// `# ?/?` is the nearest fraction whose denominator has one digit, and `# ?/8` is in eighths.
QString fractionText(double value, const FormatSection &section)
{
    const QString below = section.denominator;
    const int fixed = below.toInt();
    const int largest =
        fixed > 0 ? fixed : QString(std::min<qsizetype>(below.size(), 3), u'9').toInt();
    const auto miss = [&](int parts) {
        return std::abs(value - std::round(value * parts) / parts);
    };
    int best = std::max(fixed, 1);
    for (int parts = best; parts <= largest; ++parts)
        best = miss(parts) < miss(best) - 1e-12 ? parts : best;
    const qint64 count = std::llround(value * best);
    if (count % best == 0)
        return QString::number(count / best);
    if (count < best || !section.has(Piece::Digit))
        return u"%1/%2"_s.arg(count).arg(best);
    return u"%1 %2/%3"_s.arg(count / best).arg(count % best).arg(best);
}

/// Fills the places before the point from the right. The first place takes all that is left over.
QString wholePart(QString digits, const QList<FormatPiece> &pieces, bool hasGroups)
{
    const auto isDigit = [](const FormatPiece &piece) { return piece.kind == Piece::Digit; };
    if (hasGroups && !digits.isEmpty())
        digits = QLocale(QLocale::English).toString(digits.toLongLong());
    const qsizetype first = std::ranges::find_if(pieces, isDigit) - pieces.begin();
    QString text;
    for (qsizetype i = pieces.size() - 1; i >= 0; --i) {
        QString taken = pieces[i].text;
        if (isDigit(pieces[i])) {
            taken = digits.isEmpty() && taken == u"0" ? taken : digits.right(i == first ? -1 : 1);
            digits.chop(1);
        }
        text.prepend(taken);
    }
    return text;
}

QString decimalText(double value, const FormatSection &section)
{
    const auto point = std::ranges::find(section.pieces, Piece::Point, &FormatPiece::kind);
    const QList<FormatPiece> before(section.pieces.begin(), point);
    const QList<FormatPiece> after(point, section.pieces.end());
    const auto places = std::ranges::count(after, Piece::Digit, &FormatPiece::kind);
    // Halves go up, as in Excel, even where their binary form lies just below.
    const QString all = QString::number(value * (1 + 1e-15), 'f', static_cast<int>(places));
    const QString whole = all.section(u'.', 0, 0);
    QString text = wholePart(whole == u"0" ? QString() : whole, before, section.hasGroups);
    QString decimals = all.section(u'.', 1);
    for (const FormatPiece &piece : after) {
        const bool isDigit = piece.kind == Piece::Digit;
        if (!isDigit || piece.text == u"0" || decimals.count(u'0') < decimals.size())
            text += isDigit ? decimals.left(1) : piece.text;
        decimals.remove(0, isDigit ? 1 : 0);
    }
    return text;
}

QString numberText(double value, FormatSection section)
{
    if (!section.denominator.isEmpty())
        return fractionText(value, section);
    value *= section.isPercent ? 100 : 1;
    const bool isSpelled = section.isInChinese && value == std::floor(value) && value < 10000;
    for (FormatPiece &piece : section.pieces) {
        if (piece.kind == Piece::General)
            piece.text = isSpelled ? chineseNumeral(static_cast<int>(value)) : generalNumber(value);
    }
    return decimalText(value, section);
}

/// Dates are as a computer set up for China shows them.
QString builtInCode(int id)
{
    static const QHash<int, QString> codes = [] {
        QHash<int, QString> all;
        const auto add = [&](std::initializer_list<int> ids, const QString &code) {
            for (const int each : ids)
                all.insert(each, code);
        };
        add({1}, u"0"_s);
        add({2}, u"0.00"_s);
        add({3, 37, 38}, u"#,##0"_s);
        add({4, 39, 40}, u"#,##0.00"_s);
        add({9}, u"0%"_s);
        add({10}, u"0.00%"_s);
        add({12}, u"# ?/?"_s);
        add({13}, u"# ?\?/?\?"_s);
        add({14}, u"yyyy/m/d"_s);
        add({15}, u"d-mmm-yy"_s);
        add({16}, u"d-mmm"_s);
        add({17}, u"mmm-yy"_s);
        add({18}, u"h:mm AM/PM"_s);
        add({19}, u"h:mm:ss AM/PM"_s);
        add({20}, u"h:mm"_s);
        add({21}, u"h:mm:ss"_s);
        add({22}, u"yyyy/m/d h:mm"_s);
        add({27, 36, 50, 52, 57}, u"yyyy年m月"_s);
        add({28, 29, 51, 53, 54, 58}, u"m月d日"_s);
        add({30}, u"m-d-yy"_s);
        add({31}, u"yyyy年m月d日"_s);
        add({32}, u"h时mm分"_s);
        add({33}, u"h时mm分ss秒"_s);
        add({34, 55}, u"上午/下午h时mm分"_s);
        add({35, 56}, u"上午/下午h时mm分ss秒"_s);
        add({45, 47}, u"mm:ss"_s);
        add({46}, u"[h]:mm:ss"_s);
        return all;
    }();
    return codes.value(id);
}

} // namespace

QString formattedNumber(double value, const QString &code, Epoch epoch)
{
    constexpr int longestCode = 255;
    if (code.isEmpty() || code.size() > longestCode || !(std::abs(value) < 1e15))
        return generalNumber(value);
    const FormatSection section = sectionFor(value, code);
    if (section.isScientific)
        return generalNumber(value);
    if (section.isDate())
        return dateText(value, section, epoch);
    const QString text = numberText(std::abs(value), section).trimmed();
    return value < 0 && !section.showsSign ? u'-' + text : text;
}

double serialOfDate(const QString &text, Epoch epoch)
{
    const QDate date = QDate::fromString(text.left(10), Qt::ISODate);
    const QTime time = QTime::fromString(text.section(u'T', -1).left(8), Qt::ISODate);
    return static_cast<double>(firstDay(epoch).daysTo(date))
           + time.msecsSinceStartOfDay() / 1000.0 / secondsInDay;
}

QString chineseNumeral(int number)
{
    static const QString digits = u"零一二三四五六七八九"_s;
    if (number < 0 || number > 9999)
        return QString::number(number);
    if (number < 10)
        return digits[number];
    const QString all = QString::number(number);
    QString text;
    for (qsizetype i = 0; i < all.size(); ++i) {
        const int digit = all[i].digitValue();
        if (digit > 0)
            text += digits[digit] + u"千百十"_s.mid(4 - all.size() + i, 1);
        else if (!text.endsWith(digits[0]) && all.mid(i).toInt() > 0)
            text += digits[0];
    }
    return number < 20 ? text.mid(1) : text;
}

QString CellStyles::shown(double value, int style) const
{
    const int id = formatIds.value(style);
    return formattedNumber(value, codes.value(id, builtInCode(id)), epoch);
}

} // namespace ws::lists
