#include "core/generators/sudoku/logic/candidates.h"

namespace ws::sudoku {

Candidates::Candidates(const Grid &grid) : m_geometry(&grid.geometry()), m_blanks(grid.cellsWith(0))
{
    for (const int digit : m_geometry->digits()) {
        m_places[digit] = m_blanks;
        m_unitsLacking[digit] = m_geometry->units();
    }
    for (const int cell : m_geometry->cells - m_blanks) {
        m_places[grid[cell]] -= m_geometry->peers[cell];
        m_unitsLacking[grid[cell]] -= m_geometry->unitsAround[cell];
    }
}

CellSet Candidates::blanksWith(int count) const
{
    std::array<CellSet, 4> moreThan;
    for (const CellSet cells : m_places) {
        moreThan[3] |= moreThan[2] & cells;
        moreThan[2] |= moreThan[1] & cells;
        moreThan[1] |= moreThan[0] & cells;
        moreThan[0] |= cells;
    }
    return moreThan[count - 1] - moreThan[count];
}

void Candidates::remove(CellSet cells, DigitSet digits)
{
    for (const int digit : digits)
        m_places[digit] -= cells;
}

} // namespace ws::sudoku
