// Exact numbers, each with the way it is written. Nothing here uses floating point.
#pragma once

#include <QString>

#include <compare>
#include <optional>

namespace ws::arithmetic {

/// Where two notations meet in a calculation, the later one of this list wins.
enum class Notation { Decimal, Percent, Fraction, Mixed };

/// The value is top over bottom. A fraction keeps the terms it was given, such as 2/4.
struct Number
{
    qint64 top = 0;
    qint64 bottom = 1; ///< Always positive.
    Notation notation = Notation::Decimal;

    bool isWhole() const { return bottom == 1 && notation != Notation::Percent; }
    bool isStacked() const { return bottom != 1 && notation >= Notation::Fraction; }
};

qint64 powerOfTen(int exponent);

/// `digits` with its last `places` digits after the point.
Number decimal(qint64 digits, int places);
Number fraction(qint64 top, qint64 bottom);
Number percent(qint64 hundredths);
Number lowestTerms(Number number);

// Results are in lowest terms, and are fractions where no short decimal is exact. There is none
// after a division by zero or past fifteen digits.
std::optional<Number> sum(const Number &a, const Number &b);
std::optional<Number> difference(const Number &a, const Number &b);
std::optional<Number> product(const Number &a, const Number &b);
std::optional<Number> quotient(const Number &a, const Number &b);

std::strong_ordering compare(const Number &a, const Number &b);

/// `12`, `0.25`, `25%`, `3/4` or `1_3/4`.
QString numberText(const Number &number);

} // namespace ws::arithmetic
