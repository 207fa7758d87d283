#include "core/generators/arithmetic/maths/unit.h"

#include "core/base/literals.h"
#include "core/base/tr.h"

#include <algorithm>
#include <array>

namespace ws::arithmetic {
namespace {

struct UnitFacts
{
    Unit unit;
    QStringView id;
    Quantity quantity;
    Number size;
    QString (*name)();
};

constexpr std::array<UnitFacts, 15> allUnits{{
    {Unit::Percent, u"%", Quantity::Share, {1, 100}, [] { return u"%"_s; }},
    {Unit::Yuan, u"yuan", Quantity::Money, {100}, [] { return Tr::tr("yuan"); }},
    {Unit::Jiao, u"jiao", Quantity::Money, {10}, [] { return Tr::tr("jiao"); }},
    {Unit::Fen, u"fen", Quantity::Money, {1}, [] { return Tr::tr("fen"); }},
    {Unit::Kilometre, u"km", Quantity::Length, {1'000'000}, [] { return Tr::tr("km"); }},
    {Unit::Metre, u"m", Quantity::Length, {1000}, [] { return Tr::tr("m"); }},
    {Unit::Decimetre, u"dm", Quantity::Length, {100}, [] { return Tr::tr("dm"); }},
    {Unit::Centimetre, u"cm", Quantity::Length, {10}, [] { return Tr::tr("cm"); }},
    {Unit::Millimetre, u"mm", Quantity::Length, {1}, [] { return Tr::tr("mm"); }},
    {Unit::Tonne, u"t", Quantity::Mass, {1'000'000}, [] { return Tr::tr("t"); }},
    {Unit::Kilogram, u"kg", Quantity::Mass, {1000}, [] { return Tr::tr("kg"); }},
    {Unit::Gram, u"g", Quantity::Mass, {1}, [] { return Tr::tr("g"); }},
    {Unit::Hour, u"h", Quantity::Time, {3600}, [] { return Tr::tr("h"); }},
    {Unit::Minute, u"min", Quantity::Time, {60}, [] { return Tr::tr("min"); }},
    {Unit::Second, u"s", Quantity::Time, {1}, [] { return Tr::tr("s"); }},
}};

const UnitFacts &factsOf(Unit unit)
{
    return *std::ranges::find(allUnits, unit, &UnitFacts::unit);
}

} // namespace

Quantity quantityOf(Unit unit)
{
    return factsOf(unit).quantity;
}

Number sizeOf(Unit unit)
{
    return factsOf(unit).size;
}

QString unitName(Unit unit)
{
    return factsOf(unit).name();
}

QStringView unitId(Unit unit)
{
    return factsOf(unit).id;
}

std::optional<Unit> findUnit(QStringView id)
{
    for (const UnitFacts &facts : allUnits) {
        if (facts.id == id)
            return facts.unit;
    }
    return std::nullopt;
}

} // namespace ws::arithmetic
