#include "core/generators/arithmetic/deal/units.h"

#include "core/base/tr.h"

namespace ws::arithmetic {
namespace {

struct UnitPair
{
    QString large;
    QString small;
    int ratio = 0;
    int mostLarge = 9;
    int restStep = 0; ///< Of the small units in an amount such as 3 m 40 cm; 0 for no such amounts.
};

std::vector<UnitPair> unitPairs(Quantity quantity)
{
    switch (quantity) {
    case Quantity::Money:
        return {{Tr::tr("yuan"), Tr::tr("jiao"), 10, 10, 1},
                {Tr::tr("jiao"), Tr::tr("fen"), 10, 10, 1}};
    case Quantity::Length:
        return {{Tr::tr("km"), Tr::tr("m"), 1000},
                {Tr::tr("m"), Tr::tr("dm"), 10, 20},
                {Tr::tr("m"), Tr::tr("cm"), 100, 9, 5},
                {Tr::tr("dm"), Tr::tr("cm"), 10, 20},
                {Tr::tr("cm"), Tr::tr("mm"), 10, 9, 1}};
    case Quantity::Mass:
        return {{Tr::tr("t"), Tr::tr("kg"), 1000, 10, 100},
                {Tr::tr("kg"), Tr::tr("g"), 1000, 10, 100}};
    case Quantity::Time:
        break;
    }
    return {{Tr::tr("h"), Tr::tr("min"), 60, 5, 5}, {Tr::tr("min"), Tr::tr("s"), 60, 5, 5}};
}

Problem conversion(Picker &picker, const UnitPair &pair, bool withRest)
{
    const qint64 large = picker.between(1, pair.mostLarge - (withRest ? 1 : 0));
    Tokens from{Number{large}, Token(pair.large)};
    qint64 rest = 0;
    if (withRest) {
        rest = pair.restStep * picker.between(1, pair.ratio / pair.restStep - 1);
        from.insert(from.end(), {Number{rest}, Token(pair.small)});
    }
    Tokens to{Number{large * pair.ratio + rest}, Token(pair.small)};
    if (picker.coin())
        std::swap(from, to);
    from.emplace_back(Sign::Equals);
    for (const Token &token : to)
        from.push_back(token.isNumber() ? blanked(token) : token);
    return from;
}

} // namespace

Recipes unitConversions(Quantity quantity)
{
    Recipes recipes;
    for (const UnitPair &pair : unitPairs(quantity)) {
        recipes.emplace_back([pair](Picker &picker) { return conversion(picker, pair, false); });
        if (pair.restStep > 0)
            recipes.emplace_back([pair](Picker &picker) { return conversion(picker, pair, true); });
    }
    return recipes;
}

} // namespace ws::arithmetic
