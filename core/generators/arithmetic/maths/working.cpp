#include "core/generators/arithmetic/maths/working.h"

#include "core/generators/arithmetic/maths/expression.h"
#include "core/generators/arithmetic/maths/rounding.h"

#include <algorithm>

namespace ws::arithmetic {
namespace {

/// A decimal as it is written, without its point: 0.25 is "025" with two places.
struct Numeral
{
    QString digits;
    int places = 0;

    int size() const { return static_cast<int>(digits.size()); }
    qint64 value() const { return digits.toLongLong(); }
};

Numeral numeral(qint64 value, int places = 0)
{
    return {QString::number(value).rightJustified(places + 1, u'0'), places};
}

Numeral numeral(const Number &number)
{
    QString text = numberText(number);
    const auto point = text.indexOf(u'.');
    const auto places = static_cast<int>(point < 0 ? 0 : text.size() - point - 1);
    return {text.remove(u'.'), places};
}

int trailingZeros(const Numeral &number)
{
    int zeros = 0;
    for (qint64 rest = number.value(); rest > 0 && rest % 10 == 0; rest /= 10)
        ++zeros;
    return zeros;
}

qint64 significantValue(const Numeral &number)
{
    return number.value() / powerOfTen(trailingZeros(number));
}

/// Writes `number` so that it ends in column `last`.
void write(Working &working, int row, int last, const Numeral &number, bool given = false)
{
    for (int i = 0; i < number.size(); ++i) {
        const int column = last - number.size() + 1 + i;
        working.marks.push_back({Mark::Kind::Digit, row, column, number.digits[i], given});
    }
    if (number.places > 0)
        working.marks.push_back({Mark::Kind::Point, row, last - number.places, u'.', given});
}

/// Writes a result, and strikes out the zeros that end its decimal places.
void writeResult(Working &working, int row, int last, const Numeral &number)
{
    write(working, row, last, number);
    int struck = 0;
    for (; struck < number.places && number.digits[number.size() - 1 - struck] == u'0'; ++struck)
        working.marks.push_back({Mark::Kind::Strike, row, last - struck});
}

/// Continues `number`, which ends in column `last`, with zeros up to column `end`.
void padWithZeros(Working &working, int row, int last, int end)
{
    for (int column = last + 1; column <= end; ++column)
        working.marks.push_back({Mark::Kind::Digit, row, column, u'0'});
}

void writeOperator(Working &working, int row, int column, Sign sign)
{
    working.marks.push_back({Mark::Kind::Operator, row, column, tokenText(sign).front(), true});
}

/// The units stand in column 0, so the points line up.
Working addOrSubtract(const Numeral &a, Sign sign, const Numeral &b)
{
    Working working;
    const int places = std::max(a.places, b.places);
    write(working, 0, a.places, a, true);
    write(working, 1, b.places, b, true);
    const int left = -std::max(a.size() - a.places, b.size() - b.places);
    writeOperator(working, 1, left, sign);
    working.bars.push_back({1, left, places, true});
    if (sign == Sign::Minus && a.places < places) {
        padWithZeros(working, 0, a.places, places);
        if (a.places == 0)
            working.marks.push_back({Mark::Kind::Point, 0, 0, u'.'});
    }

    const qint64 top = a.value() * powerOfTen(places - a.places);
    const qint64 bottom = b.value() * powerOfTen(places - b.places);
    qint64 place = 10;
    for (int column = places - 1; column >= left; --column, place *= 10) {
        if (sign == Sign::Plus && top % place + bottom % place >= place)
            working.marks.push_back({Mark::Kind::Carry, 1, column, u'1'});
        if (sign == Sign::Minus && top % place < bottom % place)
            working.marks.push_back({Mark::Kind::Borrow, 0, column});
    }
    writeResult(working, 2, places,
                numeral(sign == Sign::Plus ? top + bottom : top - bottom, places));
    return working;
}

void writeCarry(Working &working, int row, int column, qint64 carry)
{
    if (carry > 0)
        working.marks.push_back({Mark::Kind::Carry, row, column, QString::number(carry).front()});
}

/// At the foot of `row`, for the product under it, which ends in column `last`.
void writeProductCarries(Working &working, int row, int last, const Numeral &factor, qint64 digit)
{
    for (int places = 1; places < factor.size(); ++places) {
        const qint64 place = powerOfTen(places);
        writeCarry(working, row, last - places, factor.value() % place * digit / place);
    }
}

/// For adding the partial products, which end in column 0.
void writeSumCarries(Working &working, int row, const std::vector<qint64> &parts)
{
    int column = 0;
    for (qint64 place = 10; place <= parts.back(); place *= 10) {
        qint64 lower = 0;
        for (const qint64 part : parts)
            lower += part % place;
        writeCarry(working, row, --column, lower / place);
    }
}

/// The last digits that are not zero stand in column 0, and zeros after them hang to the right.
Working multiply(const Numeral &a, const Numeral &b)
{
    Working working;
    const int zerosA = trailingZeros(a);
    const int zerosB = trailingZeros(b);
    const qint64 top = significantValue(a);
    const qint64 bottom = significantValue(b);
    write(working, 0, zerosA, a, true);
    write(working, 1, zerosB, b, true);
    const int left = -std::max(a.size() - zerosA, b.size() - zerosB);
    const int last = zerosA + zerosB;
    // The bars reach as far as any product could, so that they give nothing away.
    const int reach = std::min(left, 1 - numeral(top).size() - numeral(bottom).size());
    writeOperator(working, 1, left, Sign::Times);
    working.bars.push_back({1, reach, last, true});

    int row = 2;
    if (bottom < 10) {
        writeProductCarries(working, 1, 0, {a.digits.chopped(zerosA)}, bottom);
    } else {
        std::vector<qint64> parts;
        int column = 0;
        for (qint64 rest = bottom; rest > 0; rest /= 10, --column) {
            if (rest % 10 == 0)
                continue;
            writeProductCarries(working, row - 1, column, numeral(top), rest % 10);
            write(working, row++, column, numeral(top * (rest % 10)));
            parts.push_back(top * (rest % 10) * powerOfTen(-column));
        }
        writeSumCarries(working, row - 1, parts);
        working.bars.push_back({row - 1, reach, last});
    }
    writeResult(working, row, last, numeral(a.value() * b.value(), a.places + b.places));
    return working;
}

/// Strikes out the point of a number that starts in column `first`, and the zeros that lead it
/// once the point has moved `shift` places to the right.
void movePoint(Working &working, int first, const Numeral &number, int shift)
{
    const int units = number.size() - number.places - 1;
    if (number.places > 0)
        working.marks.push_back({Mark::Kind::PointStrike, 1, first + units});
    for (int i = 0; i < std::min(units + shift, number.size()) && number.digits[i] == u'0'; ++i)
        working.marks.push_back({Mark::Kind::Strike, 1, first + i});
}

/// The dividend starts in column 0 of row 1, under the quotient.
Working divide(const Numeral &a, const Numeral &b, int quotientPlaces)
{
    Working working;
    write(working, 1, -2, b, true);
    write(working, 1, a.size() - 1, a, true);
    const int units = a.size() - a.places - 1 + b.places;
    const int last = std::max(units + quotientPlaces, a.size() - 1);
    padWithZeros(working, 1, a.size() - 1, last);
    working.bars.push_back({0, 0, last, true, true});
    if (b.places > 0) {
        movePoint(working, -1 - b.size(), b, b.places);
        movePoint(working, 0, a, b.places);
    }
    if (last > units && (b.places > 0 || a.places == 0))
        working.marks.push_back({Mark::Kind::Point, 1, units, u'.'});

    const QString digits = a.digits.leftJustified(last + 1, u'0');
    qint64 result = 0;
    qint64 rest = 0;
    int row = 1;
    int lastStep = last;
    for (int column = 0; column <= last; ++column) {
        rest = rest * 10 + digits[column].digitValue();
        const qint64 digit = rest / b.value();
        result = result * 10 + digit;
        if (digit == 0)
            continue;
        if (row > 1)
            write(working, row, column, numeral(rest));
        write(working, row + 1, column, numeral(digit * b.value()));
        working.bars.push_back({row + 1, std::max(0, column - numeral(rest).size() + 1), last});
        rest -= digit * b.value();
        row += 2;
        lastStep = column;
    }
    write(working, 0, last, numeral(result, last - units));
    if (row > 1)
        write(working, row, rest == 0 ? lastStep : last, numeral(rest));
    return working;
}

int significantDigits(const Number &number)
{
    return numeral(significantValue(numeral(number))).size();
}

/// The longer factor goes on top.
std::pair<Number, Number> factorsInOrder(const Number &a, const Number &b)
{
    return significantDigits(a) < significantDigits(b) ? std::pair(b, a) : std::pair(a, b);
}

Working workingOf(const Number &a, Sign sign, const Number &b, const Number &result)
{
    if (isAdditive(sign))
        return addOrSubtract(numeral(a), sign, numeral(b));
    if (sign == Sign::Divide)
        return divide(numeral(a), numeral(b), numeral(result).places);
    const auto [top, bottom] = factorsInOrder(a, b);
    return multiply(numeral(top), numeral(bottom));
}

/// Continues the multiplication that checks a division by adding the remainder.
void addRemainder(Working &working, qint64 remainder, qint64 dividend)
{
    const Bar bar = working.bars.back();
    const int row = bar.row + 2;
    const int left = std::min(bar.first, bar.last - numeral(dividend).size());
    write(working, row, bar.last, numeral(remainder));
    writeOperator(working, row, left, Sign::Plus);
    working.bars.push_back({row, left, bar.last});
    write(working, row + 1, bar.last, numeral(dividend));
}

} // namespace

Working columnWorking(const Problem &problem)
{
    if (kindOf(problem) != Kind::Plain) {
        const Number &a = problem[0].number;
        const Number &b = problem[2].number;
        const Number exact = *evaluate(leftSide(problem));
        const int places = placesToDivide(problem);
        if (problem[1].sign == Sign::Times || (!exact.isStacked() && placesOf(exact) <= places))
            return workingOf(a, problem[1].sign, b, exact);
        return divide(numeral(a), numeral(b), places);
    }
    return workingOf(problem[0].number, problem[1].sign, problem[2].number, problem[4].number);
}

Working columnCheck(const Problem &problem)
{
    const Number &a = problem[0].number;
    const Sign sign = problem[1].sign;
    const Number &b = problem[2].number;
    const Number &result = problem[4].number;
    if (isAdditive(sign))
        return workingOf(result, sign == Sign::Plus ? Sign::Minus : Sign::Plus, b, a);
    if (sign == Sign::Times) {
        const auto [top, bottom] = factorsInOrder(a, b);
        if (significantDigits(bottom) > 1 || result.top == 0)
            return multiply(numeral(bottom), numeral(top));
        return workingOf(result, Sign::Divide, bottom, top);
    }
    Working working = workingOf(result, Sign::Times, b, a);
    if (contains(problem, Sign::Remainder))
        addRemainder(working, problem.back().number.top, a.top);
    return working;
}

} // namespace ws::arithmetic
