#include "core/generators/arithmetic/maths/unit.h"

#include "core/base/literals.h"
#include "core/base/tr.h"

#include <QStringList>

#include <algorithm>
#include <array>

namespace ws::arithmetic {
namespace {

struct UnitFacts
{
    Unit unit;
    QStringView id;
    QStringView otherWords; ///< That a teacher may type for it.
    Quantity quantity;
    Number size;
    QString (*name)();
};

constexpr std::array<UnitFacts, 25> allUnits{{
    {Unit::Percent, u"%", u"", Quantity::Share, {1, 100}, [] { return u"%"_s; }},
    {Unit::Yuan, u"yuan", u"元 块", Quantity::Money, {100}, [] { return Tr::tr("yuan"); }},
    {Unit::Jiao, u"jiao", u"角 毛", Quantity::Money, {10}, [] { return Tr::tr("jiao"); }},
    {Unit::Fen, u"fen", u"", Quantity::Money, {1}, [] { return Tr::tr("fen"); }},
    {Unit::Kilometre,
     u"km",
     u"千米 公里",
     Quantity::Length,
     {1'000'000},
     [] { return Tr::tr("km"); }},
    {Unit::Metre, u"m", u"米", Quantity::Length, {1000}, [] { return Tr::tr("m"); }},
    {Unit::Decimetre, u"dm", u"分米", Quantity::Length, {100}, [] { return Tr::tr("dm"); }},
    {Unit::Centimetre, u"cm", u"厘米", Quantity::Length, {10}, [] { return Tr::tr("cm"); }},
    {Unit::Millimetre, u"mm", u"毫米", Quantity::Length, {1}, [] { return Tr::tr("mm"); }},
    {Unit::Tonne, u"t", u"吨", Quantity::Mass, {1'000'000}, [] { return Tr::tr("t"); }},
    {Unit::Kilogram, u"kg", u"千克 公斤", Quantity::Mass, {1000}, [] { return Tr::tr("kg"); }},
    {Unit::Gram, u"g", u"克", Quantity::Mass, {1}, [] { return Tr::tr("g"); }},
    {Unit::Hour, u"h", u"时 小时 hour hours", Quantity::Time, {3600}, [] { return Tr::tr("h"); }},
    {Unit::Minute,
     u"min",
     u"分 分钟 minute minutes",
     Quantity::Time,
     {60},
     [] { return Tr::tr("min"); }},
    {Unit::Second, u"s", u"秒 second seconds", Quantity::Time, {1}, [] { return Tr::tr("s"); }},
    {Unit::SquareKilometre,
     u"km²",
     u"平方千米 平方公里",
     Quantity::Area,
     {10'000'000'000},
     [] { return Tr::tr("km²"); }},
    {Unit::Hectare, u"ha", u"公顷", Quantity::Area, {100'000'000}, [] { return Tr::tr("ha"); }},
    {Unit::SquareMetre, u"m²", u"平方米", Quantity::Area, {10'000}, [] { return Tr::tr("m²"); }},
    {Unit::SquareDecimetre,
     u"dm²",
     u"平方分米",
     Quantity::Area,
     {100},
     [] { return Tr::tr("dm²"); }},
    {Unit::SquareCentimetre,
     u"cm²",
     u"平方厘米",
     Quantity::Area,
     {1},
     [] { return Tr::tr("cm²"); }},
    {Unit::CubicMetre,
     u"m³",
     u"立方米",
     Quantity::Volume,
     {1'000'000},
     [] { return Tr::tr("m³"); }},
    {Unit::CubicDecimetre,
     u"dm³",
     u"立方分米",
     Quantity::Volume,
     {1000},
     [] { return Tr::tr("dm³"); }},
    {Unit::CubicCentimetre,
     u"cm³",
     u"立方厘米",
     Quantity::Volume,
     {1},
     [] { return Tr::tr("cm³"); }},
    {Unit::Litre, u"L", u"升 l", Quantity::Volume, {1000}, [] { return Tr::tr("L"); }},
    {Unit::Millilitre, u"mL", u"毫升 ml", Quantity::Volume, {1}, [] { return Tr::tr("mL"); }},
}};

QStringList wordsOf(const UnitFacts &facts)
{
    return u"%1 %2"_s.arg(facts.id, facts.otherWords).split(u' ', Qt::SkipEmptyParts);
}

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

QString unitPattern()
{
    QStringList words;
    for (const UnitFacts &facts : allUnits)
        words += wordsOf(facts);
    // 分米 must be tried before 分.
    std::ranges::stable_sort(words, std::greater(), &QString::size);
    return u"(?:%1)(?![A-Za-z²³])"_s.arg(words.join(u'|'));
}

std::optional<Unit> typedUnit(const QString &word)
{
    for (const UnitFacts &facts : allUnits) {
        if (wordsOf(facts).contains(word))
            return facts.unit;
    }
    return std::nullopt;
}

} // namespace ws::arithmetic
