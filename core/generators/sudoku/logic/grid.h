// The three sizes of grid, their rows, columns and boxes, and the digits in them.
#pragma once

#include "core/generators/sudoku/logic/sets.h"

#include <array>
#include <compare>

namespace ws::sudoku {

inline constexpr std::array gridSizes{4, 6, 9};
constexpr int maxSize = 9;
constexpr int maxCells = maxSize * maxSize;

/// One value for each digit, indexed by the digit itself.
template <typename Value>
using PerDigit = std::array<Value, maxSize + 1>;
template <typename Value>
using PerCell = std::array<Value, maxCells>;

enum class UnitKind { Row, Column, Box };

/// A unit is a row, column or box: a group of cells that holds each digit once.
/// Units are numbered rows first, then columns, then boxes.
struct Geometry
{
    /// `size` is one of gridSizes.
    static const Geometry &of(int size);

    int size = 0;
    int boxHeight = 0;
    int boxWidth = 0;
    CellSet cells;
    std::array<CellSet, 3 * maxSize> unitCells;
    PerCell<std::array<std::uint8_t, 3>> cellUnits{}; ///< By UnitKind.
    PerCell<UnitSet> unitsAround;
    PerCell<CellSet> peers; ///< The other cells that share a unit with it.

    int cellCount() const { return size * size; }
    DigitSet digits() const { return DigitSet::range(1, size); }

    UnitSet units() const { return UnitSet::range(0, 3 * size); }
    UnitSet units(UnitKind kind) const { return UnitSet::range(firstUnit(kind), size); }
    UnitSet lines() const { return UnitSet::range(0, 2 * size); }
    int firstUnit(UnitKind kind) const { return static_cast<int>(kind) * size; }
    UnitKind kindOf(int unit) const { return static_cast<UnitKind>(unit / size); }

    constexpr int unitOf(int cell, UnitKind kind) const
    {
        return cellUnits[cell][static_cast<int>(kind)];
    }
    int rowOf(int cell) const { return unitOf(cell, UnitKind::Row); }
    int columnOf(int cell) const { return unitOf(cell, UnitKind::Column) - size; }

    CellSet cellsOf(UnitSet some) const;
};

/// A digit for each cell, row by row; 0 is a blank.
class Grid
{
public:
    explicit Grid(int size = maxSize) : m_size(size) {}

    int size() const { return m_size; }
    int cellCount() const { return m_size * m_size; }
    const Geometry &geometry() const { return Geometry::of(m_size); }

    int operator[](int cell) const { return m_digits[cell]; }
    void set(int cell, int digit) { m_digits[cell] = static_cast<std::uint8_t>(digit); }

    /// The cells that hold `digit`, or with 0 the blanks.
    CellSet cellsWith(int digit) const;
    Grid without(CellSet cells) const;

    auto operator<=>(const Grid &) const = default;

private:
    int m_size;
    PerCell<std::uint8_t> m_digits{};
};

} // namespace ws::sudoku
