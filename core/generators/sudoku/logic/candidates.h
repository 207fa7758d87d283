#pragma once

#include "core/generators/sudoku/logic/grid.h"

namespace ws::sudoku {

/// A person's pencil marks, complete and without a slip: where each digit can still go.
class Candidates
{
public:
    /// `grid` must have a solution.
    explicit Candidates(const Grid &grid);

    const Geometry &geometry() const { return *m_geometry; }
    CellSet blanks() const { return m_blanks; }
    bool isSolved() const { return m_blanks.isEmpty(); }

    /// The blanks that can take `digit`.
    CellSet places(int digit) const { return m_places[digit]; }
    CellSet places(int digit, int unit) const
    {
        return m_places[digit] & m_geometry->unitCells[unit];
    }
    UnitSet unitsLacking(int digit) const { return m_unitsLacking[digit]; }

    DigitSet digits(int cell) const;
    /// The blanks that have exactly `count` candidates, from 1 to 3.
    CellSet blanksWith(int count) const;

    void place(int cell, int digit);
    void remove(CellSet cells, DigitSet digits);

private:
    const Geometry *m_geometry;
    CellSet m_blanks;
    PerDigit<CellSet> m_places;
    PerDigit<UnitSet> m_unitsLacking;
};

inline DigitSet Candidates::digits(int cell) const
{
    std::uint32_t bits = 0;
    for (int digit = 1; digit <= maxSize; ++digit)
        bits |= static_cast<std::uint32_t>(m_places[digit].contains(cell)) << digit;
    return DigitSet::fromBits(bits);
}

inline void Candidates::place(int cell, int digit)
{
    const CellSet filled = CellSet::of(cell);
    m_blanks -= filled;
    for (CellSet &cells : m_places)
        cells -= filled;
    m_places[digit] -= m_geometry->peers[cell];
    m_unitsLacking[digit] -= m_geometry->unitsAround[cell];
}

} // namespace ws::sudoku
