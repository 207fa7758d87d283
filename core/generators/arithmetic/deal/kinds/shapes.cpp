#include "core/generators/arithmetic/deal/kinds/shapes.h"

#include <algorithm>
#include <numeric>

namespace ws::arithmetic {
namespace {

/// A number that divides every value of the range.
qint64 sureFactor(const Range &range)
{
    return range.low == range.high && range.low > 0 ? range.low : range.step;
}

Range rangeOfResult(const Range &a, Sign sign, const Range &b)
{
    switch (sign) {
    case Sign::Plus:
        return {a.low + b.low, a.high + b.high, std::gcd(a.step, b.step)};
    case Sign::Minus:
        return {a.low - b.high, a.high - b.low, std::gcd(a.step, b.step)};
    case Sign::Times:
        return {a.low * b.low, a.high * b.high, sureFactor(a) * sureFactor(b)};
    default:
        return {a.low / b.high, a.high / b.low};
    }
}

/// One operation on two shapes, if the rules leave it any value.
std::optional<Shape> joinedShape(Shape left, Sign sign, Shape right, const WholeRules &rules)
{
    // Brackets in a + (b − c) or a × (b ÷ c) would change nothing.
    if ((sign == Sign::Plus && isAdditive(right.sign))
        || (sign == Sign::Times && isMultiplicative(right.sign)))
        return std::nullopt;
    left.bracketed = isMultiplicative(sign) && isAdditive(left.sign);
    right.bracketed = isMultiplicative(sign) ? isOperator(right.sign) : isAdditive(right.sign);

    Range result{rules.trivial ? 0 : 1, rules.max};
    if (isMultiplicative(sign)) {
        const Range factor{rules.trivial ? 0 : 2,
                           rules.tables.isEmpty() ? rules.max
                                                  : tableLength(std::ranges::max(rules.tables))};
        Range &otherFactor = sign == Sign::Times ? left.range : result;
        otherFactor = otherFactor.within(factor.low, factor.high);
        right.range = right.range.within(factor.low, factor.high);
        if (sign == Sign::Divide)
            right.range.low = std::max<qint64>(right.range.low, 1);
        if (rules.wholeTens && right.sign == Sign::None)
            right.range.step = 1;
    }
    if (left.range.isEmpty() || right.range.isEmpty())
        return std::nullopt;
    result = rangeOfResult(left.range, sign, right.range).within(result.low, result.high);
    if (result.isEmpty())
        return std::nullopt;
    return Shape{sign, result, {std::move(left), std::move(right)}};
}

std::vector<Shape> shapesOf(int operands, bool startsProblem, const WholeRules &rules)
{
    if (operands == 1) {
        Range range = startsProblem ? rules.first : rules.others;
        if (rules.wholeTens)
            range.step = 10;
        return {{Sign::None, range.within(rules.trivial ? 0 : 1, rules.max)}};
    }
    std::vector<Shape> shapes;
    for (int onLeft = 1; onLeft < operands; ++onLeft) {
        const std::vector<Shape> rights = shapesOf(operands - onLeft, false, rules);
        for (const Shape &left : shapesOf(onLeft, startsProblem, rules)) {
            for (const Shape &right : rights) {
                for (const Sign sign : rules.operators) {
                    if (auto shape = joinedShape(left, sign, right, rules))
                        shapes.push_back(std::move(*shape));
                }
            }
        }
    }
    return shapes;
}

template <typename Test>
bool anyPart(const Shape &shape, Test test)
{
    return test(shape)
           || (!shape.sides.empty()
               && (anyPart(shape.sides[0], test) || anyPart(shape.sides[1], test)));
}

bool isWanted(const Shape &shape, const WholeRules &rules)
{
    const bool brackets = anyPart(shape, [](const Shape &part) { return part.bracketed; });
    if (rules.brackets == (brackets ? Frequency::Never : Frequency::Always))
        return false;
    return !rules.mixesLevels
           || (anyPart(shape, [](const Shape &part) { return isAdditive(part.sign); })
               && anyPart(shape, [](const Shape &part) { return isMultiplicative(part.sign); }));
}

} // namespace

std::vector<Shape> shapesFor(const WholeRules &rules)
{
    std::vector<Shape> shapes = shapesOf(rules.operands, true, rules);
    for (Shape &shape : shapes) {
        shape.range = shape.range.within(rules.result.low, rules.result.high);
        shape.range.step = std::lcm(shape.range.step, rules.result.step);
    }
    std::erase_if(shapes, [&](const Shape &shape) {
        return shape.range.isEmpty() || !isWanted(shape, rules);
    });
    return shapes;
}

} // namespace ws::arithmetic
