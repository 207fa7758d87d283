#include "core/generators/arithmetic/deal/custom_parts.h"

#include "core/generators/arithmetic/deal/kinds/fractions.h"
#include "core/generators/arithmetic/maths/expression.h"
#include "core/generators/arithmetic/maths/shaped.h"
#include "core/generators/arithmetic/settings.h"

#include <algorithm>
#include <numeric>

namespace ws::arithmetic {
namespace {

/// In whole numbers, as the settings give them.
struct Bounds
{
    qint64 low = 0;
    qint64 high = 0;

    bool holds(const Number &n) const
    {
        return n.top > 0 && std::is_gteq(compare(n, {low})) && std::is_lteq(compare(n, {high}));
    }
};

class PartsMaker
{
public:
    PartsMaker(PartSettings part, QList<Sign> signs)
        : m_part(std::move(part)), m_signs(std::move(signs))
    {
    }

    std::optional<Problem> operator()(Picker &picker) const
    {
        Tokens tokens;
        for (qsizetype index = 0; index <= m_signs.size(); ++index) {
            if (index > 0)
                tokens.emplace_back(m_signs[index - 1]);
            const auto number = m_part.numbers == Numbers::Decimals ? pickDecimals(picker, index)
                                                                    : pickFractions(picker, tokens);
            if (!number)
                return std::nullopt;
            tokens.emplace_back(*number);
        }
        if (m_part.numbers == Numbers::Decimals && !makeDivisionsExact(tokens))
            return std::nullopt;
        if (!hasGoodOperands(tokens) || !addBrackets(picker, tokens))
            return std::nullopt;
        const auto problem = calculation(tokens);
        return problem && hasGoodSteps(*problem) ? problem : std::nullopt;
    }

private:
    Bounds boundsOf(int low, int high) const
    {
        return {low, high == 0 ? m_part.max : std::min(high, m_part.max)};
    }

    Bounds operandBounds(bool isFirst) const
    {
        return isFirst ? boundsOf(m_part.firstMin, m_part.firstMax)
                       : boundsOf(m_part.othersMin, m_part.othersMax);
    }

    std::optional<Number> pickDecimals(Picker &picker, qsizetype index) const
    {
        const bool isFactor =
            isMultiplicative(m_signs.value(index - 1)) || isMultiplicative(m_signs.value(index));
        const Bounds bounds = operandBounds(index == 0);
        const auto places = static_cast<int>(picker.between(isFactor ? 0 : 1, m_part.places));
        const qint64 scale = powerOfTen(places);
        // What is picked before a ÷ is the quotient, which the bounds of the dividend do not bind.
        const qint64 low =
            m_signs.value(index) == Sign::Divide ? 2 : std::max<qint64>(2, bounds.low * scale);
        qint64 high = bounds.high * scale;
        if (low > high)
            return std::nullopt;
        // Most factors of full length would take the product out of range.
        if (isFactor)
            high = std::min(high, powerOfTen(static_cast<int>(picker.between(
                                      QString::number(low).size(), QString::number(high).size()))));
        const qint64 digits = picker.between(low, high);
        if (places > 0 && digits % 10 == 0)
            return std::nullopt;
        return decimal(digits, places);
    }

    std::optional<Number> pickFractions(Picker &picker, const Tokens &before) const
    {
        Number number = pickFraction(picker, m_part.denominatorMax);
        if (!before.empty() && m_part.denominators == Denominators::Like) {
            const qint64 bottom = before[0].number.bottom;
            number = fraction(picker.between(1, bottom - 1), bottom);
        }
        const bool isLike =
            !before.empty() && before[before.size() - 2].number.bottom == number.bottom;
        if (std::gcd(number.top, number.bottom) > 1
            || (isLike && m_part.denominators == Denominators::Unlike))
            return std::nullopt;
        if (!m_part.mixedNumbers)
            return number;
        const Bounds bounds = operandBounds(before.empty());
        const qint64 low = std::max<qint64>(1, bounds.low);
        if (low >= bounds.high)
            return std::nullopt;
        return Number{picker.between(low, bounds.high - 1) * number.bottom + number.top,
                      number.bottom, Notation::Mixed};
    }

    /// Multiplies each dividend by its divisors.
    static bool makeDivisionsExact(Tokens &tokens)
    {
        for (size_t at = 1, dividend = 0; at < tokens.size(); at += 2) {
            if (tokens[at].sign != Sign::Divide) {
                dividend = at + 1;
                continue;
            }
            const auto multiple = product(tokens[dividend].number, tokens[at + 1].number);
            if (!multiple)
                return false;
            tokens[dividend] = *multiple;
        }
        return true;
    }

    bool hasPlaces(const Number &number, int most) const
    {
        return m_part.numbers != Numbers::Decimals
               || (!number.isStacked() && placesOf(number) <= most);
    }

    bool hasGoodOperands(const Tokens &tokens) const
    {
        for (size_t at = 0; at < tokens.size(); at += 2) {
            const Number &number = tokens[at].number;
            if (!operandBounds(at == 0).holds(number) || !hasPlaces(number, m_part.places))
                return false;
        }
        return !std::ranges::all_of(tokens, &Number::isWhole, &Token::number);
    }

    bool addBrackets(Picker &picker, Tokens &tokens) const
    {
        if (m_signs.size() < 2 || m_part.brackets == Frequency::Never
            || (m_part.brackets == Frequency::Any && picker.coin()))
            return true;
        const qint64 first = 2 * picker.between(0, m_signs.size() - 1);
        tokens.insert(tokens.begin() + first + 3, Sign::Close);
        tokens.insert(tokens.begin() + first, Sign::Open);
        return !hasIdleBrackets(tokens);
    }

    bool hasGoodSteps(const Problem &problem) const
    {
        const auto isGood = [&](const Token &token) {
            const Number &n = token.number;
            return !token.isNumber()
                   || (boundsOf(0, 0).holds(n) && hasPlaces(n, 2 * m_part.places)
                       && (!n.isStacked()
                           || n.bottom <= m_part.denominatorMax * m_part.denominatorMax));
        };
        return boundsOf(m_part.resultMin, m_part.resultMax).holds(problem.back().number)
               && std::ranges::all_of(workedSteps(leftSide(problem)), [&](const Tokens &line) {
                      return std::ranges::all_of(line, isGood);
                  });
    }

    PartSettings m_part;
    QList<Sign> m_signs;
};

} // namespace

Makers customPartsMakers(const PartSettings &part, const QList<Sign> &operators)
{
    QList<QList<Sign>> sequences(1);
    for (int count = 1; count < part.operandCount(); ++count) {
        for (const auto before = std::exchange(sequences, {});
             const QList<Sign> &shorter : before) {
            for (const Sign sign : operators)
                sequences.append(shorter + QList{sign});
        }
    }
    Makers makers;
    for (const QList<Sign> &signs : std::as_const(sequences))
        makers.emplace_back(PartsMaker(part, signs));
    return makers;
}

} // namespace ws::arithmetic
