// The units that a problem can convert.
#pragma once

#include "core/generators/arithmetic/maths/number.h"

namespace ws::arithmetic {

enum class Quantity { Share, Money, Length, Mass, Time, Area, Volume };

enum class Unit {
    Percent,
    Yuan,
    Jiao,
    Fen,
    Kilometre,
    Metre,
    Decimetre,
    Centimetre,
    Millimetre,
    Tonne,
    Kilogram,
    Gram,
    Hour,
    Minute,
    Second,
    SquareKilometre,
    Hectare,
    SquareMetre,
    SquareDecimetre,
    SquareCentimetre,
    CubicMetre,
    CubicDecimetre,
    CubicCentimetre,
    Litre,
    Millilitre,
};

Quantity quantityOf(Unit unit);
/// On a scale that all units of its quantity share.
Number sizeOf(Unit unit);

/// In the current language.
QString unitName(Unit unit);

/// For files. A name would not do: 分 is both a fen and a minute.
QStringView unitId(Unit unit);
std::optional<Unit> findUnit(QStringView id);

/// A regular expression for every way to type a unit, in either language.
QString unitPattern();
/// 分 is read as minutes.
std::optional<Unit> typedUnit(const QString &word);

} // namespace ws::arithmetic
