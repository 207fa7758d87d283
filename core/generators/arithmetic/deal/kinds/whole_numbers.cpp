#include "core/generators/arithmetic/deal/kinds/whole_numbers.h"

#include "core/generators/arithmetic/deal/kinds/shapes.h"
#include "core/generators/arithmetic/maths/expression.h"

#include <algorithm>

namespace ws::arithmetic {
namespace {

struct Operands
{
    qint64 a = 0;
    qint64 b = 0;
};

std::optional<qint64> pickFrom(Picker &picker, const Range &range)
{
    if (range.isEmpty())
        return std::nullopt;
    return range.step
           * picker.between((range.low + range.step - 1) / range.step, range.high / range.step);
}

/// Whether adding them carries. A subtraction borrows if adding back carries.
bool carries(qint64 a, qint64 b)
{
    for (; a > 0 && b > 0; a /= 10, b /= 10) {
        if (a % 10 + b % 10 > 9)
            return true;
    }
    return false;
}

bool isTableFact(qint64 a, qint64 b, const QList<int> &tables)
{
    return tables.isEmpty() || std::ranges::any_of(tables, [=](int table) {
               return (a == table && b <= tableLength(table))
                      || (b == table && a <= tableLength(table));
           });
}

bool isAllowed(qint64 a, Sign sign, qint64 b, const WholeRules &rules)
{
    if (isMultiplicative(sign))
        return isTableFact(sign == Sign::Times ? a : a / b, b, rules.tables);
    const bool carried = carries(sign == Sign::Plus ? a : a - b, b);
    return rules.carry != (carried ? Frequency::Never : Frequency::Always);
}

/// The second operand of a + or − that gives `value` and does not carry. Among long numbers few
/// do, so it is chosen digit by digit.
qint64 pickWithoutCarrying(Picker &picker, Sign sign, qint64 value, const Range &range)
{
    qint64 operand = 0;
    for (qint64 place = range.step % 10 == 0 ? 10 : 1; place <= range.high; place *= 10) {
        const qint64 digit = value / place % 10;
        const qint64 most = sign == Sign::Plus ? digit : 9 - digit;
        operand += place * picker.between(0, std::min(most, range.high / place));
    }
    return operand;
}

std::optional<Operands> pickTerms(Picker &picker, const Shape &shape, qint64 value,
                                  const WholeRules &rules)
{
    const Range &left = shape.sides[0].range;
    const bool adds = shape.sign == Sign::Plus;
    const Range right = adds ? shape.sides[1].range.within(value - left.high, value - left.low)
                             : shape.sides[1].range.within(left.low - value, left.high - value);
    if (right.isEmpty())
        return std::nullopt;
    const bool wide = right.high - right.low > right.high / 2;
    const qint64 b = rules.carry == Frequency::Never && wide
                         ? pickWithoutCarrying(picker, shape.sign, value, right)
                         : *pickFrom(picker, right);
    return Operands{adds ? value - b : value + b, b};
}

std::optional<Operands> pickFactors(Picker &picker, const Shape &shape, qint64 value)
{
    const Range &left = shape.sides[0].range;
    const Range &right = shape.sides[1].range;
    if (value == 0) {
        const bool zeroFirst = picker.coin();
        const auto other = pickFrom(picker, zeroFirst ? right : left);
        if (!other)
            return std::nullopt;
        return zeroFirst ? Operands{0, *other} : Operands{*other, 0};
    }
    std::vector<Operands> pairs;
    const qint64 most = std::min(left.high, right.high);
    const qint64 least = std::max<qint64>(1, value / std::max({left.high, right.high, qint64{1}}));
    for (qint64 small = least; small <= most && small * small <= value; ++small) {
        if (value % small != 0)
            continue;
        const qint64 large = value / small;
        if (left.holds(small) && right.holds(large))
            pairs.push_back({small, large});
        if (small != large && left.holds(large) && right.holds(small))
            pairs.push_back({large, small});
    }
    if (pairs.empty())
        return std::nullopt;
    return picker.pick(pairs);
}

std::optional<Operands> pickOperands(Picker &picker, const Shape &shape, qint64 value,
                                     const WholeRules &rules)
{
    if (isAdditive(shape.sign))
        return pickTerms(picker, shape, value, rules);
    if (shape.sign == Sign::Times)
        return pickFactors(picker, shape, value);
    const Range &dividend = shape.sides[0].range;
    const Range &divisor = shape.sides[1].range;
    const auto b = pickFrom(
        picker, value == 0 ? divisor : divisor.within(dividend.low / value, dividend.high / value));
    if (!b)
        return std::nullopt;
    return Operands{value * *b, *b};
}

/// Appends an expression of this shape that equals `value`, if the choices lead to one.
bool writeShape(Tokens &tokens, Picker &picker, const Shape &shape, qint64 value,
                const WholeRules &rules)
{
    if (!shape.range.holds(value))
        return false;
    if (shape.sign == Sign::None) {
        tokens.emplace_back(Number{value});
        return true;
    }
    const auto operands = pickOperands(picker, shape, value, rules);
    if (!operands || operands->a < 0 || !isAllowed(operands->a, shape.sign, operands->b, rules))
        return false;
    if (shape.bracketed)
        tokens.emplace_back(Sign::Open);
    if (!writeShape(tokens, picker, shape.sides[0], operands->a, rules))
        return false;
    tokens.emplace_back(shape.sign);
    if (!writeShape(tokens, picker, shape.sides[1], operands->b, rules))
        return false;
    if (shape.bracketed)
        tokens.emplace_back(Sign::Close);
    return true;
}

/// Finds + 4 − 4 and × 3 ÷ 3.
bool undoesItself(const Tokens &tokens)
{
    for (size_t i = 1; i + 3 < tokens.size(); ++i) {
        const Sign first = tokens[i].sign;
        const Sign second = tokens[i + 2].sign;
        if (isOperator(first) && isOperator(second) && first != second
            && isAdditive(first) == isAdditive(second) && tokens[i + 3].isNumber()
            && tokens[i + 1].number.top == tokens[i + 3].number.top)
            return true;
    }
    return false;
}

std::optional<Problem> fromResult(Picker &picker, const Shape &shape, const WholeRules &rules)
{
    const qint64 result = *pickFrom(picker, shape.range);
    Tokens tokens;
    if (!writeShape(tokens, picker, shape, result, rules) || hasIdleBrackets(tokens)
        || (!rules.trivial && undoesItself(tokens)))
        return std::nullopt;
    return equation(std::move(tokens), {result});
}

/// Short and long divisors are equally likely.
std::optional<qint64> pickDivisor(Picker &picker, const Range &range)
{
    if (range.isEmpty())
        return std::nullopt;
    const auto length = static_cast<int>(
        picker.between(QString::number(range.low).size(), QString::number(range.high).size()));
    return pickFrom(picker, range.within(powerOfTen(length - 1), powerOfTen(length) - 1));
}

/// A lone division starts from its divisor: most large quotients only come from dividing by 2.
std::optional<Problem> fromDivisor(Picker &picker, const Shape &shape, bool leavesRemainder,
                                   const WholeRules &rules)
{
    const Range &dividends = shape.sides[0].range;
    const Range quotients = shape.range.within(leavesRemainder ? 1 : 0, rules.max);
    const qint64 largest = dividends.high / std::max<qint64>(quotients.low, 1);
    const Range divisors = shape.sides[1].range.within(1, quotients.low == 0 ? rules.max : largest);
    auto b = pickDivisor(picker, divisors);
    if (!b)
        return std::nullopt;
    // Small divisors leave only 1 or 2, so the larger of two is taken.
    if (leavesRemainder && *b < 10)
        b = std::max(*b, *pickFrom(picker, divisors.within(1, 9)));
    const auto result = pickFrom(picker, quotients.within(dividends.low / *b, dividends.high / *b));
    if (!result || !isTableFact(*result, *b, rules.tables))
        return std::nullopt;
    const qint64 exact = *result * *b;
    const auto a = pickFrom(picker, leavesRemainder ? dividends.within(exact + 1, exact + *b - 1)
                                                    : dividends.within(exact, exact));
    if (!a)
        return std::nullopt;
    if (leavesRemainder)
        return divisionWithRemainder(*a, *b);
    return equation({Number{*a}, Sign::Divide, Number{*b}}, {*result});
}

} // namespace

Makers wholeNumbers(const WholeRules &rules)
{
    Makers makers;
    for (const Shape &shape : shapesFor(rules)) {
        if (rules.operands > 2 || shape.sign != Sign::Divide) {
            makers.emplace_back([=](Picker &picker) { return fromResult(picker, shape, rules); });
            continue;
        }
        for (const bool remainder : {false, true}) {
            if (rules.remainder == (remainder ? Frequency::Never : Frequency::Always))
                continue;
            makers.emplace_back(
                [=](Picker &picker) { return fromDivisor(picker, shape, remainder, rules); });
        }
    }
    return makers;
}

} // namespace ws::arithmetic
