#include "core/generators/arithmetic/deal/kinds/shortcuts.h"

#include "core/generators/arithmetic/deal/kinds/fractions.h"
#include "core/generators/arithmetic/maths/expression.h"
#include "core/generators/arithmetic/maths/shaped.h"
#include "core/generators/arithmetic/worked/short_way.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace ws::arithmetic {
namespace {

using PickNumbers = std::function<std::vector<Number>(Picker &)>;

/// One maker for each shape, over the same choice of numbers.
Makers shortWays(std::initializer_list<QStringView> shapes, const PickNumbers &pick)
{
    Makers makers;
    for (const QStringView shape : shapes)
        makers.emplace_back(
            [=](Picker &picker) { return calculation(shaped(shape, pick(picker))); });
    return only(makers, [](const Problem &problem) {
        const Number &result = problem.back().number;
        return result.top > 0 && (!result.isStacked() || result.bottom < 100)
               && hasShortWay(problem);
    });
}

/// Its last digit is not 0.
qint64 pickRagged(Picker &picker, qint64 leastTens, qint64 mostTens)
{
    const qint64 tens = picker.between(leastTens, mostTens);
    return 10 * tens + picker.between(2, 8);
}

/// What brings `digits` up to the next hundred, or the one after.
qint64 pickComplement(Picker &picker, qint64 digits)
{
    const qint64 gap = 100 - digits % 100;
    return gap + 100 * picker.between(gap < 12 ? 1 : 0, 1);
}

int placesFor(Figures figures, int places)
{
    return figures == Figures::Decimal ? places : 0;
}

std::pair<Number, Number> pickPartners(Picker &picker, Figures figures)
{
    const auto [a, b] =
        picker.pick(std::array{std::pair(25, 4), std::pair(125, 8), std::pair(50, 2)});
    if (figures == Figures::Whole)
        return {{a}, {b}};
    const Number first = decimal(a, static_cast<int>(picker.between(a == 50 ? 2 : 1, 2)));
    return {first, decimal(b, static_cast<int>(picker.between(0, 1)))};
}

} // namespace

Makers shortSums(Figures figures)
{
    const int places = placesFor(figures, 2);
    const auto pairs = [=](Picker &picker) {
        const qint64 a = pickRagged(picker, 1, 39);
        const qint64 b = pickComplement(picker, a);
        const qint64 c = pickRagged(picker, 1, 29);
        const qint64 d = pickComplement(picker, c);
        const qint64 e = a + b + pickRagged(picker, 10, 39);
        const qint64 f = a + 100 * picker.between(3, 5);
        std::vector<Number> numbers;
        for (const qint64 digits : {a, b, c, d, e, f})
            numbers.push_back(decimal(digits, places));
        return numbers;
    };
    Makers makers =
        shortWays({u"a+c+b", u"c+a+b", u"a+c+b+d", u"e−a−b", u"f−(a+c)", u"f−c−a"}, pairs);
    if (figures == Figures::Decimal)
        return makers;
    return makers + shortWays({u"a+b", u"a−b"}, [](Picker &picker) {
               const Number a{pickRagged(picker, 42, 79)};
               const qint64 round = 100 * picker.between(1, 4);
               return std::vector{a, Number{round - picker.between(1, 3)}};
           });
}

Makers shortProducts(Figures figures)
{
    const int places = placesFor(figures, 1);
    const auto partners = [=](Picker &picker) {
        const auto [a, b] = pickPartners(picker, figures);
        const Number c = decimal(pickRagged(picker, 1, 8), places);
        const Number hidden = *product(b, {picker.pick(std::array{3, 4, 6, 7, 9, 11})});
        return std::vector{a, b, c, hidden, *product(c, *product(a, b))};
    };
    return shortWays({u"a×c×b", u"c×a×b", u"b×c×a", u"a×d", u"e÷a÷b"}, partners);
}

Makers shortDistributing(Figures figures)
{
    const int places = placesFor(figures, 1);
    const auto hundred = [=](Picker &picker) {
        const qint64 a = pickRagged(picker, 1, 8);
        const Number c = decimal(pickRagged(picker, 1, 8), places);
        const Number near = decimal(picker.pick(std::array{98, 99, 101, 102}), places);
        return std::vector{decimal(a, places),
                           decimal(100 - a, places),
                           c,
                           decimal(100 + a, places),
                           near,
                           Number{99},
                           Number{101}};
    };
    const auto partners = [=](Picker &picker) {
        const auto [a, b] = pickPartners(picker, figures);
        return std::vector{a, b, *product(b, {10})};
    };
    return shortWays({u"a×c+b×c", u"c×d−c×a", u"c×e", u"e×c", u"f×c+c", u"c×g−c"}, hundred)
           + shortWays({u"(c+b)×a", u"a×(c−b)"}, partners);
}

Makers shortFractionSums()
{
    const auto pairs = [](Picker &picker) {
        const Number a = pickFraction(picker, 13);
        const Number c = pickFraction(picker, 13);
        const bool areApart = std::min(a.bottom, c.bottom) > 2 && a.bottom != c.bottom;
        const Number whole{picker.between(2, 5)};
        // With no fractions there is no short way, and so no problem.
        if (!areApart)
            return std::vector<Number>(5, Number{1});
        return std::vector{a, *difference({1}, a), c, *difference({1}, c), whole};
    };
    return shortWays({u"a+c+b", u"c+a+b", u"a+c+b+d", u"e−a−b", u"a−c+b"}, pairs);
}

Makers shortFractionProducts()
{
    const auto sharing = [](Picker &picker) {
        const Number a = pickFraction(picker, 13);
        const Number c = pickFraction(picker, 9);
        const Number b = *difference({1}, a);
        if (a.bottom == 2 || c.bottom == a.bottom)
            return std::vector<Number>(4, Number{1});
        return std::vector{a, b, c, fraction(c.bottom, c.top)};
    };
    const auto multiples = [](Picker &picker) {
        const Number a = pickFraction(picker, 9);
        const Number b = pickFraction(picker, 9);
        const qint64 both = std::lcm(a.bottom, b.bottom) * picker.between(1, 3);
        if (a.bottom == b.bottom || both > 72)
            return std::vector<Number>(4, Number{1});
        return std::vector{a, b, Number{both}, Number{a.bottom * picker.between(2, 4)}};
    };
    return shortWays({u"a×c+b×c", u"c×a+c×b", u"a÷d+b×c"}, sharing)
           + shortWays({u"(a+b)×c", u"c×(a−b)", u"a×b×d"}, multiples);
}

} // namespace ws::arithmetic
