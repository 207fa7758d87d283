#include "core/generators/sudoku/logic/grid.h"

#include <QtGlobal>

namespace ws::sudoku {
namespace {

constexpr Geometry geometryWithBoxes(int boxHeight, int boxWidth)
{
    const int size = boxHeight * boxWidth;
    Geometry geometry{size, boxHeight, boxWidth};
    for (int cell = 0; cell < size * size; ++cell) {
        const int row = cell / size;
        const int column = cell % size;
        const int box = row / boxHeight * boxHeight + column / boxWidth;
        geometry.cells |= CellSet::of(cell);
        for (int kind = 0; const int index : {row, column, box}) {
            const int unit = kind * size + index;
            geometry.cellUnits[cell][kind++] = static_cast<std::uint8_t>(unit);
            geometry.unitsAround[cell] |= UnitSet::of(unit);
            geometry.unitCells[unit] |= CellSet::of(cell);
        }
    }
    for (const int cell : geometry.cells) {
        for (const int unit : geometry.unitsAround[cell])
            geometry.peers[cell] |= geometry.unitCells[unit] - CellSet::of(cell);
    }
    return geometry;
}

} // namespace

const Geometry &Geometry::of(int size)
{
    static constexpr Geometry four = geometryWithBoxes(2, 2);
    static constexpr Geometry six = geometryWithBoxes(2, 3);
    static constexpr Geometry nine = geometryWithBoxes(3, 3);
    Q_ASSERT(size == 4 || size == 6 || size == 9);
    return size == 9 ? nine : size == 6 ? six : four;
}

CellSet Geometry::cellsOf(UnitSet some) const
{
    CellSet all;
    for (const int unit : some)
        all |= unitCells[unit];
    return all;
}

CellSet Grid::cellsWith(int digit) const
{
    CellSet cells;
    for (int cell = 0; cell < cellCount(); ++cell) {
        if (m_digits[cell] == digit)
            cells |= CellSet::of(cell);
    }
    return cells;
}

Grid Grid::without(CellSet cells) const
{
    Grid rest = *this;
    for (const int cell : cells)
        rest.set(cell, 0);
    return rest;
}

} // namespace ws::sudoku
