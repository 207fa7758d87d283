#include "core/generators/arithmetic/maths/traps.h"

#include "core/base/tr.h"
#include "core/generators/arithmetic/maths/expression.h"

#include <algorithm>

namespace ws::arithmetic {

namespace {

bool isPlainDecimal(const Number &number)
{
    return !number.isStacked() && number.notation != Notation::Percent;
}

struct AlignedDigits
{
    qint64 value = 0; ///< Without the point.
    int places = 0;
};

AlignedDigits digitsOf(const Number &number)
{
    constexpr int placesLimit = 15;
    int places = 0;
    while (places < placesLimit && powerOfTen(places) % number.bottom != 0)
        ++places;
    return {number.top * (powerOfTen(places) / number.bottom), places};
}

int lengthOf(qint64 value)
{
    return value < 10 ? 1 : 1 + lengthOf(value / 10);
}

void noteSum(const AlignedDigits &a, Sign sign, const AlignedDigits &b, Traps &traps)
{
    const int places = std::max(a.places, b.places);
    traps.hasUnlikeParts |= a.places != b.places;
    // Past this the lined-up numbers could overflow.
    if (std::max(lengthOf(a.value), lengthOf(b.value)) + places > 18)
        return;
    qint64 top = a.value * powerOfTen(places - a.places);
    qint64 bottom = b.value * powerOfTen(places - b.places);
    for (int carry = 0; top > 0 || bottom > 0; top /= 10, bottom /= 10) {
        traps.borrowsAcrossZero |= sign == Sign::Minus && carry == 1 && top % 10 == 0;
        const qint64 other = bottom % 10 + carry;
        carry = (sign == Sign::Plus ? top % 10 + other > 9 : top % 10 < other) ? 1 : 0;
        traps.carries += carry;
    }
}

void noteZeros(qint64 digits, Traps &traps)
{
    traps.hasZeroAtEnd |= digits > 0 && digits % 10 == 0;
    while (digits > 0 && digits % 10 == 0)
        digits /= 10;
    for (; digits > 0; digits /= 10)
        traps.hasZeroInside |= digits % 10 == 0;
}

void noteProduct(qint64 a, qint64 b, Traps &traps)
{
    noteZeros(a, traps);
    noteZeros(b, traps);
    const qint64 small = std::min(a, b);
    qint64 carry = 0;
    for (qint64 rest = std::max(a, b); small < 10 && rest > 9; rest /= 10) {
        carry = (rest % 10 * small + carry) / 10;
        traps.carries += carry > 0 ? 1 : 0;
    }
}

} // namespace

Traps trapsOf(const Problem &problem)
{
    Traps traps;
    if (kindOf(problem) != Kind::Plain)
        return traps;
    const TokenSpan left = leftSide(problem);
    // A chain is followed from the left for as long as that is the order of working.
    std::optional<Number> soFar =
        left.front().isNumber() ? left.front().number : std::optional<Number>();
    for (size_t at = 1; soFar && at + 1 < left.size() && left[at + 1].isNumber(); at += 2) {
        const Sign sign = left[at].sign;
        const Number &next = left[at + 1].number;
        const bool mustWait =
            isAdditive(sign) && at + 2 < left.size() && isMultiplicative(left[at + 2].sign);
        if (!isOperator(sign) || mustWait)
            break;
        if (!isPlainDecimal(*soFar) || !isPlainDecimal(next))
            traps.hasUnlikeParts |= isAdditive(sign) && soFar->bottom != next.bottom;
        else if (isAdditive(sign))
            noteSum(digitsOf(*soFar), sign, digitsOf(next), traps);
        else if (sign == Sign::Times)
            noteProduct(digitsOf(*soFar).value, digitsOf(next).value, traps);
        else if (left.size() == 3 && isPlainDecimal(rightSide(problem).front().number))
            noteZeros(digitsOf(rightSide(problem).front().number).value, traps);
        soFar = calculate(*soFar, sign, next);
    }
    return traps;
}

bool hasSameOutline(const Problem &a, const Problem &b)
{
    return std::ranges::equal(a, b, [](const Token &one, const Token &other) {
        const bool isAskedSign = one.blank && !one.isNumber() && !other.isNumber();
        const bool isSameKind = one.number.isStacked() == other.number.isStacked()
                                && one.number.isWhole() == other.number.isWhole();
        return (one.sign == other.sign || isAskedSign) && one.unit == other.unit
               && one.spelling == other.spelling
               && (one.sign != Sign::About || isEqual(one.number, other.number))
               && one.blank == other.blank && (one.blank || isSameKind);
    });
}

bool hasSameLengths(const Problem &a, const Problem &b)
{
    const auto lengths = [](const Token &token) {
        if (token.blank || !isPlainDecimal(token.number))
            return std::pair(0, 0);
        const AlignedDigits digits = digitsOf(token.number);
        return std::pair(lengthOf(digits.value), digits.places);
    };
    return std::ranges::equal(a, b, {}, lengths, lengths);
}

QString trapName(const Problem &problem)
{
    const Traps traps = trapsOf(problem);
    if (traps.borrowsAcrossZero)
        return Tr::tr("borrowing across a zero");
    if (traps.hasZeroInside) {
        return contains(problem, Sign::Divide) ? Tr::tr("a zero inside the quotient")
                                               : Tr::tr("a zero inside a factor");
    }
    if (traps.carries > 1 && leftSide(problem).size() == 3) {
        return contains(problem, Sign::Minus) ? Tr::tr("borrowing more than once")
                                              : Tr::tr("carrying more than once");
    }
    return {};
}

} // namespace ws::arithmetic
