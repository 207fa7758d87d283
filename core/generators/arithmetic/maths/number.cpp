#include "core/generators/arithmetic/maths/number.h"

#include "core/base/literals.h"

#include <QList>
#include <QtNumeric>

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <numeric>

namespace ws::arithmetic {
namespace {

/// Leaves room to scale any term by a thousand without overflow.
constexpr qint64 largestTerm = 999'999'999'999'999;
constexpr int mostPlaces = 9;

std::optional<Number> resultOf(qint64 top, qint64 bottom, const Number &a, const Number &b)
{
    if (bottom == 0 || top == std::numeric_limits<qint64>::min())
        return std::nullopt;
    Number result = lowestTerms(bottom < 0 ? Number{-top, -bottom} : Number{top, bottom});
    if (std::abs(result.top) > largestTerm || result.bottom > largestTerm)
        return std::nullopt;
    result.notation = std::max(a.notation, b.notation);
    if (result.notation < Notation::Fraction) {
        const bool ends = powerOfTen(mostPlaces) % result.bottom == 0;
        result.notation = ends ? Notation::Decimal : Notation::Fraction;
    }
    return result;
}

QString decimalText(qint64 top, qint64 bottom)
{
    QString text = QString::number(top / bottom);
    qint64 rest = top % bottom;
    if (rest != 0)
        text += u'.';
    for (int place = 0; rest != 0 && place < mostPlaces; ++place) {
        text += QString::number(rest * 10 / bottom);
        rest = rest * 10 % bottom;
    }
    Q_ASSERT(rest == 0);
    return text;
}

} // namespace

qint64 powerOfTen(int exponent)
{
    qint64 power = 1;
    for (int i = 0; i < exponent; ++i)
        power *= 10;
    return power;
}

Number decimal(qint64 digits, int places)
{
    return lowestTerms({digits, powerOfTen(places)});
}

Number fraction(qint64 top, qint64 bottom)
{
    return {top, bottom, Notation::Fraction};
}

Number percent(qint64 hundredths)
{
    return lowestTerms({hundredths, 100, Notation::Percent});
}

Number lowestTerms(Number number)
{
    const qint64 factor = std::gcd(number.top, number.bottom);
    return {number.top / factor, number.bottom / factor, number.notation};
}

std::optional<Number> sum(const Number &a, const Number &b)
{
    const qint64 shared = std::gcd(a.bottom, b.bottom);
    qint64 left = 0;
    qint64 right = 0;
    qint64 top = 0;
    qint64 bottom = 0;
    if (qMulOverflow(a.top, b.bottom / shared, &left)
        || qMulOverflow(b.top, a.bottom / shared, &right) || qAddOverflow(left, right, &top)
        || qMulOverflow(a.bottom, b.bottom / shared, &bottom))
        return std::nullopt;
    return resultOf(top, bottom, a, b);
}

std::optional<Number> difference(const Number &a, const Number &b)
{
    return sum(a, {-b.top, b.bottom, b.notation});
}

std::optional<Number> product(const Number &a, const Number &b)
{
    qint64 top = 0;
    qint64 bottom = 0;
    if (qMulOverflow(a.top, b.top, &top) || qMulOverflow(a.bottom, b.bottom, &bottom))
        return std::nullopt;
    return resultOf(top, bottom, a, b);
}

std::optional<Number> quotient(const Number &a, const Number &b)
{
    if (b.top == 0)
        return std::nullopt;
    return product(a, {b.top < 0 ? -b.bottom : b.bottom, std::abs(b.top), b.notation});
}

std::strong_ordering compare(const Number &a, const Number &b)
{
    if (a.top <= 0 || b.top <= 0)
        return a.top < 0 && b.top < 0 ? compare({-b.top, b.bottom}, {-a.top, a.bottom})
                                      : a.top <=> b.top;
    // Euclid's way, since cross-multiplying could overflow.
    if (const auto wholes = a.top / a.bottom <=> b.top / b.bottom; std::is_neq(wholes))
        return wholes;
    const qint64 restA = a.top % a.bottom;
    const qint64 restB = b.top % b.bottom;
    if (restA == 0 || restB == 0)
        return restA <=> restB;
    return compare({b.bottom, restB}, {a.bottom, restA});
}

bool isEqual(const Number &a, const Number &b)
{
    return std::is_eq(compare(a, b));
}

Number plainNumber(const Number &number)
{
    Number plain = lowestTerms({number.top, number.bottom});
    if (powerOfTen(mostPlaces) % plain.bottom != 0)
        plain.notation = Notation::Fraction;
    return plain;
}

std::optional<Number> rounded(const Number &number, const Number &step)
{
    const auto steps = quotient(number, step);
    if (!steps)
        return std::nullopt;
    return product({(2 * steps->top + steps->bottom) / (2 * steps->bottom)}, step);
}

int Significant::length() const
{
    return static_cast<int>(QString::number(digits).size());
}

Significant significantOf(const Number &number)
{
    QString text = numberText(plainNumber(number));
    Significant found{0, -static_cast<int>(text.section(u'.', 1).size())};
    found.digits = text.remove(u'.').toLongLong();
    for (; found.digits > 0 && found.digits % 10 == 0; found.digits /= 10)
        ++found.exponent;
    return found;
}

int placesOf(const Number &number)
{
    return std::max(0, -significantOf(number).exponent);
}

Number tenToThe(int exponent)
{
    return exponent < 0 ? decimal(1, -exponent) : Number{powerOfTen(exponent)};
}

QString Recurring::text() const
{
    return start + period.repeated(period.size() == 1 ? 3 : 2) + u'…';
}

std::optional<Recurring> recurringOf(const Number &number)
{
    constexpr qsizetype mostRecurringDigits = 6;
    const QString whole = QString::number(number.top / number.bottom) + u'.';
    QList<qint64> rests;
    QString digits;
    for (qint64 rest = number.top % number.bottom; rest > 0 && rests.size() <= mostRecurringDigits;
         rest = rest * 10 % number.bottom) {
        if (const qsizetype again = rests.indexOf(rest); again >= 0)
            return Recurring{whole + digits.first(again), digits.sliced(again)};
        rests.append(rest);
        digits += QString::number(rest * 10 / number.bottom);
    }
    return std::nullopt;
}

QString numberText(const Number &number)
{
    const auto [top, bottom, notation] = number;
    if (notation == Notation::Percent)
        return decimalText(top * 100, bottom) + u'%';
    if (!number.isStacked())
        return decimalText(top, bottom);
    if (notation == Notation::Mixed && top > bottom)
        return u"%1_%2/%3"_s.arg(top / bottom).arg(top % bottom).arg(bottom);
    return u"%1/%2"_s.arg(top).arg(bottom);
}

} // namespace ws::arithmetic
