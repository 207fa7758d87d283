#include "core/generators/arithmetic/deal/kinds/algebra.h"

#include "core/generators/arithmetic/deal/kinds/fractions.h"
#include "core/generators/arithmetic/maths/checks.h"
#include "core/generators/arithmetic/maths/expression.h"
#include "core/generators/arithmetic/maths/shaped.h"
#include "core/generators/arithmetic/maths/solving.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace ws::arithmetic {
namespace {

using Shapes = std::initializer_list<QStringView>;

/// From 2 to `most`, or tenths that are no whole number.
Number pickWholeOrTenths(Picker &picker, int most, bool tenths)
{
    if (!tenths)
        return {picker.between(2, most)};
    const qint64 whole = picker.between(0, std::min(most, 9));
    return decimal(10 * whole + picker.between(2, 9), 1);
}

bool isFriendly(const Token &token, bool allowsFractions)
{
    const Number &n = token.number;
    if (!token.isNumber())
        return true;
    if (n.isStacked())
        return allowsFractions && n.top > 0 && n.top <= 24 && n.bottom <= 24;
    return n.top > 0 && n.top < 300 * n.bottom && !isEqual(n, {1})
           && (n.notation == Notation::Percent || placesOf(n) <= (allowsFractions ? 0 : 1));
}

/// The equation of this left side, if the pupil meets only friendly numbers on the way.
std::optional<Problem> equationFrom(const Tokens &left, bool allowsFractions)
{
    const Result<Number> value = pupilsValue(left);
    const auto friendly = [=](const Tokens &line) {
        return std::ranges::all_of(line,
                                   [=](const Token &t) { return isFriendly(t, allowsFractions); });
    };
    if (!value || !std::ranges::all_of(workedSteps(left), friendly))
        return std::nullopt;
    const Result<Problem> problem = solved(left + Tokens{Sign::Equals, *value});
    return problem ? std::optional(*problem) : std::nullopt;
}

/// In a shape, a and c multiply or divide, and b is added or taken away.
Makers decimalEquations(Shapes shapes)
{
    Makers makers;
    for (const QStringView shape : shapes) {
        makers.emplace_back([shape](Picker &picker) {
            const qint64 withTenths = picker.between(0, 3);
            const Number a = pickWholeOrTenths(picker, 9, withTenths == 1);
            const Number b = pickWholeOrTenths(picker, 60, withTenths >= 2);
            const Number c = pickWholeOrTenths(picker, 9, withTenths == 1);
            const Number x = pickWholeOrTenths(picker, 30, withTenths == 3);
            return isEqual(a, c) ? std::nullopt : equationFrom(shaped(shape, {a, b, c}, x), false);
        });
    }
    return makers;
}

/// Two terms of one kind, which share a factor if they are whole.
std::optional<Tokens> pickRatio(Picker &picker, Notation notation, int places)
{
    if (notation == Notation::Fraction) {
        const Number a = pickFraction(picker, 10);
        const Number b = pickFraction(picker, 10);
        if (isEqual(a, b) || std::lcm(a.bottom, b.bottom) > 30)
            return std::nullopt;
        return shaped(u"a:b", {a, b});
    }
    const qint64 a = picker.between(1, 9);
    const qint64 b = picker.between(1, 9);
    const qint64 factor = picker.pick(std::array{2, 3, 4, 5, 6, 7, 8, 9, 12, 15, 25});
    if (a == b || std::gcd(a, b) > 1 || (places > 0 && factor == 25 && a * b % 2 == 0))
        return std::nullopt;
    return shaped(u"a:b", {decimal(a * factor, places), decimal(b * factor, places)});
}

Makers ratiosWith(const Tokens &asked)
{
    Makers makers;
    for (const auto &kind : {std::pair(Notation::Decimal, 0), std::pair(Notation::Decimal, 1),
                             std::pair(Notation::Fraction, 0)}) {
        makers.emplace_back([=](Picker &picker) -> std::optional<Problem> {
            const auto ratio = pickRatio(picker, kind.first, kind.second);
            if (!ratio)
                return std::nullopt;
            return *solved(*ratio + Tokens{Sign::Equals} + asked);
        });
    }
    return makers;
}

} // namespace

Makers oneStepEquations()
{
    return decimalEquations({u"x+b", u"b+x", u"x−b", u"a·x", u"x÷a", u"b−x", u"b÷x"});
}

Makers twoStepEquations()
{
    return decimalEquations({u"a·x+b", u"a·x−b", u"b+a·x", u"x÷a+b", u"a·x÷c"});
}

Makers bracketEquations()
{
    return decimalEquations({u"a·(x+b)", u"a·(x−b)", u"(x−b)÷a", u"a·x+c·x", u"a·x−c·x", u"x+a·x"});
}

Makers fractionEquations()
{
    Makers makers;
    for (const QStringView shape : Shapes{u"a·x", u"x÷a", u"x+a·x", u"x−a·x", u"a·x+b", u"x−c·x"}) {
        makers.emplace_back([shape](Picker &picker) {
            const Number a = pickFraction(picker, 9);
            const Number b = pickFraction(picker, 6);
            const Number rate = percent(10 * picker.between(1, 8));
            const bool wholeX = shape.count(u'x') > 1 || picker.coin();
            const Number x = wholeX ? Number{picker.between(4, 60)} : pickFraction(picker, 9);
            const auto problem = equationFrom(shaped(shape, {a, b, rate}, x), true);
            return problem && wholeX && !problem->back().number.isWhole() ? std::nullopt : problem;
        });
    }
    return makers;
}

Makers simplifyingRatios()
{
    return ratiosWith({blanked(Number{}), Sign::Ratio, blanked(Number{})});
}

Makers valuesOfRatios()
{
    return ratiosWith({blanked(Number{})});
}

Makers proportions()
{
    Makers makers;
    for (const size_t place : {0, 2, 4, 6}) {
        makers.emplace_back([place](Picker &picker) -> std::optional<Problem> {
            const Number a{picker.between(1, 9)};
            const Number b{picker.between(2, 9)};
            const Number first =
                picker.coin() ? Number{picker.between(1, 6)} : pickFraction(picker, 5);
            const Number second = pickWholeOrTenths(picker, 9, !first.isStacked() && picker.coin());
            Problem problem = shaped(u"a:b=c:d", {*product(a, first), *product(b, first),
                                                  *product(a, second), *product(b, second)});
            const auto friendly = [&](const Token &t) { return isFriendly(t, first.isStacked()); };
            const Number across = *product(problem[0].number, problem[6].number);
            if (std::is_gt(compare(across, {120})) || isEqual(a, b) || isEqual(first, second)
                || !std::ranges::all_of(problem, friendly))
                return std::nullopt;
            problem[place] = letterX({});
            return *solved(problem);
        });
    }
    return makers;
}

Makers missingSigns()
{
    Makers makers;
    for (const QStringView shape : Shapes{u"a+b", u"c−b", u"a×b", u"c÷b"}) {
        makers.emplace_back([shape](Picker &picker) -> std::optional<Problem> {
            const qint64 a = picker.between(2, 9);
            const qint64 b = picker.between(2, 9);
            Problem problem = *calculation(shaped(shape, {{a}, {b}, {a * b}}));
            problem[1].blank = true;
            problem.back().blank = false;
            return isSound(problem) ? std::optional(problem) : std::nullopt;
        });
    }
    return makers;
}

} // namespace ws::arithmetic
