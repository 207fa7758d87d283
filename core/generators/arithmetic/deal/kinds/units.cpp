#include "core/generators/arithmetic/deal/kinds/units.h"

namespace ws::arithmetic {
namespace {

struct UnitPair
{
    Unit large;
    Unit small;
    int mostLarge = 9;
    int restStep = 0; ///< Of the small units in an amount such as 3 m 40 cm; 0 for no such amounts.
};

std::vector<UnitPair> unitPairs(Quantity quantity)
{
    using enum Unit;
    switch (quantity) {
    case Quantity::Money:
        return {{Yuan, Jiao, 10, 1}, {Jiao, Fen, 10, 1}};
    case Quantity::Length:
        return {{Kilometre, Metre},
                {Metre, Decimetre, 20},
                {Metre, Centimetre, 9, 5},
                {Decimetre, Centimetre, 20},
                {Centimetre, Millimetre, 9, 1}};
    case Quantity::Mass:
        return {{Tonne, Kilogram, 10, 100}, {Kilogram, Gram, 10, 100}};
    default:
        break;
    }
    return {{Hour, Minute, 5, 5}, {Minute, Second, 5, 5}};
}

Problem conversion(Picker &picker, const UnitPair &pair, bool withRest)
{
    const qint64 ratio = quotient(sizeOf(pair.large), sizeOf(pair.small))->top;
    const qint64 large = picker.between(1, pair.mostLarge - (withRest ? 1 : 0));
    Tokens from{Number{large}, pair.large};
    qint64 rest = 0;
    if (withRest) {
        rest = pair.restStep * picker.between(1, ratio / pair.restStep - 1);
        from.insert(from.end(), {Number{rest}, pair.small});
    }
    Tokens to{Number{large * ratio + rest}, pair.small};
    if (picker.coin())
        std::swap(from, to);
    from.emplace_back(Sign::Equals);
    for (const Token &token : to)
        from.push_back(token.isNumber() ? blanked(token) : token);
    return from;
}

} // namespace

Makers unitConversions(Quantity quantity)
{
    Makers makers;
    for (const UnitPair &pair : unitPairs(quantity)) {
        makers.emplace_back([pair](Picker &picker) { return conversion(picker, pair, false); });
        if (pair.restStep > 0)
            makers.emplace_back([pair](Picker &picker) { return conversion(picker, pair, true); });
    }
    return makers;
}

} // namespace ws::arithmetic
