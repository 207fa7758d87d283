#include "core/generators/sudoku/play/explanation.h"

#include "core/base/tr.h"

namespace ws::sudoku {
namespace {

QString listOf(DigitSet digits, Symbols symbols)
{
    QStringList names;
    for (const int digit : digits)
        names.append(symbolName(symbols, digit));
    if (names.size() == 1)
        return names[0];
    return names.size() == 2 ? Tr::tr("%1 and %2").arg(names[0], names[1])
                             : Tr::tr("%1, %2 and %3").arg(names[0], names[1], names[2]);
}

QString unitName(const Geometry &geometry, int unit)
{
    const int number = unit % geometry.size + 1;
    const UnitKind kind = geometry.kindOf(unit);
    return kind == UnitKind::Row      ? Tr::tr("row %1").arg(number)
           : kind == UnitKind::Column ? Tr::tr("column %1").arg(number)
                                      : Tr::tr("the shaded box");
}

/// The line that holds all of `cells`.
int lineThrough(const Geometry &geometry, CellSet cells)
{
    const int row = geometry.unitOf(cells.first(), UnitKind::Row);
    return cells.isWithin(geometry.unitCells[row])
               ? row
               : geometry.unitOf(cells.first(), UnitKind::Column);
}

QString explainFish(const Geometry &geometry, const Step &step, const QString &digit)
{
    const QString text =
        geometry.kindOf(step.units.first()) == UnitKind::Row
            ? Tr::tr(
                  "Each of the %2 shaded rows needs its %1, in a framed cell. Those cells lie in "
                  "just %2 columns, so each of these columns gets its %1 there. Cross out %1 in "
                  "the rest of these columns.")
            : Tr::tr(
                  "Each of the %2 shaded columns needs its %1, in a framed cell. Those cells lie "
                  "in just %2 rows, so each of these rows gets its %1 there. Cross out %1 in the "
                  "rest of these rows.");
    return text.arg(digit, QString::number(step.units.count()));
}

QString explainWing(const Step &step, const Candidates &candidates, Symbols symbols)
{
    const QString removed = listOf(step.removed, symbols);
    // The pivot is the only one of the three cells that has both of the other digits.
    const DigitSet others = step.digits - step.removed;
    CellSet cells = step.pattern;
    while (!(others - candidates.digits(cells.first())).isEmpty())
        cells = cells.withoutFirst();
    const QString pivot = listOf(candidates.digits(cells.first()), symbols);
    const QString text =
        step.technique == Technique::XYWing
            ? Tr::tr("Try each choice in the framed cell that has %1. Either way, one of the other "
                     "two framed cells becomes %2. So cross out %2 where a cell shares a row, "
                     "column or box with each of those two.")
            : Tr::tr(
                  "Try each choice in the framed cell that has %1. Every time, one of the three "
                  "framed cells becomes %2. So cross out %2 where a cell shares a row, column or "
                  "box with each of the three.");
    return text.arg(pivot, removed);
}

} // namespace

QString techniqueName(Technique technique)
{
    const std::array<QString, techniqueCount> names{Tr::tr("The last cell"),
                                                    Tr::tr("The only place in a box"),
                                                    Tr::tr("The only place in a line"),
                                                    Tr::tr("The only choice"),
                                                    Tr::tr("Pointing"),
                                                    Tr::tr("Claiming"),
                                                    Tr::tr("A pair"),
                                                    Tr::tr("A hidden pair"),
                                                    Tr::tr("A triple"),
                                                    Tr::tr("A hidden triple"),
                                                    Tr::tr("X-wing"),
                                                    Tr::tr("Skyscraper"),
                                                    Tr::tr("Swordfish"),
                                                    Tr::tr("XY-wing"),
                                                    Tr::tr("XYZ-wing")};
    return names[static_cast<int>(technique)];
}

QString explanation(const Step &step, const Candidates &candidates, Symbols symbols)
{
    const Geometry &geometry = candidates.geometry();
    const QString digits = listOf(step.digits, symbols);
    const QString unit = step.units.isEmpty() ? QString() : unitName(geometry, step.units.first());
    const QString cellCount = QString::number(step.pattern.count());
    switch (step.technique) {
    case Technique::LastCell:
        return Tr::tr("Only one cell of %1 is still empty. Which one is missing there? It is %2.")
            .arg(unit, digits);
    case Technique::SingleInBox:
    case Technique::SingleInLine:
        return Tr::tr("Where can %2 go in %1? Only in the framed cell: in any other empty cell it "
                      "would clash.")
            .arg(unit, digits);
    case Technique::NakedSingle:
        return Tr::tr("Look at the row, column and box of the framed cell. Everything else would "
                      "clash, so only %1 can go there.")
            .arg(digits);
    case Technique::Pointing:
        return Tr::tr("In the shaded box, %1 can only go in the framed cells, and they are all in "
                      "%2. So cross out %1 in the rest of %2.")
            .arg(digits, unitName(geometry, lineThrough(geometry, step.pattern)));
    case Technique::Claiming:
        return Tr::tr("In %2, %1 can only go in the framed cells, and they are all in one box. So "
                      "cross out %1 in the rest of that box.")
            .arg(digits, unit);
    case Technique::NakedPair:
    case Technique::NakedTriple:
        return Tr::tr("The %3 framed cells can only hold %1, so they use them up. Cross out %1 in "
                      "the rest of %2.")
            .arg(digits, unit, cellCount);
    case Technique::HiddenPair:
    case Technique::HiddenTriple:
        return Tr::tr("In %2, %1 can only go in the %3 framed cells, so they fill them up. Cross "
                      "out everything else in these cells.")
            .arg(digits, unit, cellCount);
    case Technique::XWing:
    case Technique::Swordfish:
        return explainFish(geometry, step, digits);
    case Technique::Skyscraper:
        return Tr::tr("Each shaded line needs its %1 in one of its two framed cells. Two framed "
                      "cells, one in each line, are directly opposite. They cannot both be %1, so "
                      "one of the other two is. Cross out %1 where a cell shares a row, column or "
                      "box with each of those two.")
            .arg(digits);
    case Technique::XYWing:
    case Technique::XYZWing:
        return explainWing(step, candidates, symbols);
    }
    return {};
}

} // namespace ws::sudoku
