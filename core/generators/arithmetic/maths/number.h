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

bool isEqual(const Number &a, const Number &b);

/// As a decimal if that is exact, and else as a fraction.
Number plainNumber(const Number &number);

/// To the nearest multiple of `step`, with a half rounded up.
std::optional<Number> rounded(const Number &number, const Number &step);

/// A number that is no fraction, as digits × 10^exponent with no zero at the end of the digits.
struct Significant
{
    qint64 digits = 0;
    int exponent = 0;

    int length() const;
};

Significant significantOf(const Number &number);
/// How many digits follow the point.
int placesOf(const Number &number);
Number tenToThe(int exponent);

/// A decimal without end: 1.1666… is "1.1" and "6".
struct Recurring
{
    QString start;
    QString period;

    QString text() const;
};

/// None if it ends, or takes more digits than a pupil would work out.
std::optional<Recurring> recurringOf(const Number &number);

/// `12`, `0.25`, `25%`, `3/4` or `1_3/4`.
QString numberText(const Number &number);

} // namespace ws::arithmetic
