// The state of the search.
//
// A band is a row of boxes. The places left for one digit in one band fit a machine word, so a
// few table look-ups do the work of many deductions at once:
//
// - The rows of a band cross its boxes in segments. A digit takes one segment of each row and one
//   of each box, so a segment that is part of no such choice is dropped.
// - A digit confined to one column of a box leaves that column in the other bands.
// - Where a segment is in every choice and its box has one column left, the cell is solved.
#pragma once

#include "core/generators/sudoku/logic/grid.h"

#include <algorithm>
#include <numeric>

namespace ws::sudoku {

/// Cells of one band, row by row.
using BandCells = std::uint32_t;

template <int BoxHeight, int BoxWidth>
struct BandTables
{
    static constexpr int size = BoxHeight * BoxWidth;
    static constexpr int cellCount = BoxHeight * size;
    static constexpr BandCells all = (1U << cellCount) - 1;
    static constexpr BandCells firstRow = (1U << size) - 1;
    static constexpr BandCells firstColumn = all / firstRow;
    static constexpr BandCells firstSegment = (1U << BoxWidth) - 1;

    struct Segments
    {
        BandCells possible = 0;
        BandCells certain = all;
    };

    /// By the cells of one row: the segments that they touch.
    std::array<std::uint8_t, 1 << size> segmentsOfRow{};
    /// By the segments that a digit has left in the band.
    std::array<Segments, 1 << (BoxHeight * BoxHeight)> segments{};
    /// By the columns that it has left: the cells of those that are alone in their box.
    std::array<BandCells, 1 << size> loneColumns{};
    /// By cell: the band without the other cells of its row and box.
    std::array<BandCells, cellCount> compatible{};

    constexpr BandTables()
    {
        for (BandCells row = 0; row <= firstRow; ++row) {
            for (int box = 0; box < BoxHeight; ++box) {
                const BandCells part = row & firstSegment << box * BoxWidth;
                segmentsOfRow[row] |= part != 0 ? 1 << box : 0;
                loneColumns[row] |= std::has_single_bit(part) ? part * firstColumn : 0;
            }
        }
        std::array<int, BoxHeight> boxOfRow{};
        std::iota(boxOfRow.begin(), boxOfRow.end(), 0);
        do {
            addChoice(boxOfRow);
        } while (std::ranges::next_permutation(boxOfRow).found);
        for (int cell = 0; cell < cellCount; ++cell) {
            const BandCells row = firstRow << cell / size * size;
            const BandCells box = (firstSegment << cell % size / BoxWidth * BoxWidth) * firstColumn;
            compatible[cell] = (all & ~row & ~box) | 1U << cell;
        }
    }

    constexpr void addChoice(const std::array<int, BoxHeight> &boxOfRow)
    {
        unsigned needed = 0;
        BandCells cells = 0;
        for (int row = 0; row < BoxHeight; ++row) {
            needed |= 1U << (row * BoxHeight + boxOfRow[row]);
            cells |= firstSegment << (row * size + boxOfRow[row] * BoxWidth);
        }
        for (unsigned left = 0; left < segments.size(); ++left) {
            if ((left & needed) == needed) {
                segments[left].possible |= cells;
                segments[left].certain &= cells;
            }
        }
    }
};

/// What is still possible at one node of the search.
template <int BoxHeight, int BoxWidth>
class Bands
{
    using Tables = BandTables<BoxHeight, BoxWidth>;
    static constexpr Tables tables{};
    static constexpr int bandCount = BoxWidth;
    static constexpr int bandCells = Tables::cellCount;

public:
    static constexpr int size = Tables::size;

    explicit Bands(const Grid &puzzle)
    {
        for (int band = 0; band < bandCount; ++band) {
            PerDigit<BandCells> holding{};
            PerDigit<BandCells> allowed{};
            allowed.fill(Tables::all);
            for (int cell = 0; cell < bandCells; ++cell) {
                const int digit = puzzle[band * bandCells + cell];
                holding[digit] |= 1U << cell;
                allowed[digit] &= tables.compatible[cell];
            }
            for (int digit = 1; digit <= size; ++digit)
                m_places[slot(band, digit)] = (holding[0] | holding[digit]) & allowed[digit];
            m_unsolved[band] = holding[0];
        }
    }

    void place(int cell, int digit)
    {
        const int band = cell / bandCells;
        narrow(slot(band, digit), tables.compatible[cell % bandCells]);
    }

    void forbid(int cell, int digit)
    {
        narrow(slot(cell / bandCells, digit), ~(1U << cell % bandCells));
    }

    /// Draws every quick conclusion. False if they end in a contradiction.
    bool propagate()
    {
        do {
            // Whole rounds let several changes to one word gather before it is looked at again.
            while (m_changed != 0) {
                for (const int changed : SmallSet::fromBits(m_changed)) {
                    if (!update(changed))
                        return false;
                }
            }
            if (!placeLoneCandidates())
                return false;
        } while (m_changed != 0);
        return true;
    }

    bool isSolved() const { return m_unsolved == decltype(m_unsolved){}; }

    DigitSet candidates(int cell) const
    {
        std::uint32_t bits = 0;
        for (int digit = 1; digit <= size; ++digit)
            bits |= (m_places[slot(cell / bandCells, digit)] >> cell % bandCells & 1) << digit;
        return DigitSet::fromBits(bits);
    }

    /// An unsolved cell with the fewest candidates.
    int cellToGuess() const
    {
        for (int band = 0; band < bandCount; ++band) {
            if (m_pairs[band] != 0)
                return band * bandCells + std::countr_zero(m_pairs[band]);
        }
        int best = 0;
        int fewest = size + 1;
        for (int band = 0; band < bandCount; ++band) {
            for (const int offset : SmallSet::fromBits(m_unsolved[band])) {
                const int cell = band * bandCells + offset;
                if (const int count = candidates(cell).count(); count < fewest) {
                    best = cell;
                    fewest = count;
                }
            }
        }
        return best;
    }

    Grid solution() const
    {
        Grid grid(size);
        for (int band = 0; band < bandCount; ++band) {
            for (int digit = 1; digit <= size; ++digit) {
                BandCells cells = m_places[slot(band, digit)];
                for (int row = 0; row < BoxHeight; ++row, cells &= cells - 1)
                    grid.set(band * bandCells + std::countr_zero(cells), digit);
            }
        }
        return grid;
    }

private:
    static constexpr int slot(int band, int digit) { return band * size + digit - 1; }

    void narrow(int index, BandCells allowed)
    {
        m_changed |= static_cast<std::uint32_t>((m_places[index] & ~allowed) != 0) << index;
        m_places[index] &= allowed;
    }

    bool update(int index)
    {
        BandCells cells = m_places[index];
        unsigned left = 0;
        for (int row = 0; row < BoxHeight; ++row)
            left |= tables.segmentsOfRow[cells >> row * size & Tables::firstRow] << row * BoxHeight;
        cells &= tables.segments[left].possible;
        if (cells == 0)
            return false;

        BandCells columns = 0;
        for (int row = 0; row < BoxHeight; ++row)
            columns |= cells >> row * size;
        const BandCells lone = tables.loneColumns[columns & Tables::firstRow];
        for (int step = size; step < bandCount * size; step += size)
            narrow(index + step - (index + step < bandCount * size ? 0 : bandCount * size), ~lone);

        const int band = index / size;
        const BandCells solved = cells & lone & tables.segments[left].certain & m_unsolved[band];
        if (solved != 0) {
            m_unsolved[band] &= ~solved;
            for (int digit = 1; digit <= size; ++digit)
                narrow(slot(band, digit), ~solved);
        }
        m_places[index] = cells;
        m_changed &= ~(1U << index);
        return true;
    }

    bool placeLoneCandidates()
    {
        for (int band = 0; band < bandCount; ++band) {
            BandCells once = 0;
            BandCells twice = 0;
            BandCells thrice = 0;
            for (int digit = 1; digit <= size; ++digit) {
                const BandCells cells = m_places[slot(band, digit)];
                thrice |= twice & cells;
                twice |= once & cells;
                once |= cells;
            }
            if (once != Tables::all)
                return false;
            m_pairs[band] = twice & ~thrice;
            for (const int offset : SmallSet::fromBits(m_unsolved[band] & ~twice)) {
                const int cell = band * bandCells + offset;
                const DigitSet digit = candidates(cell);
                if (digit.isEmpty())
                    return false;
                place(cell, digit.first());
            }
        }
        return true;
    }

    std::array<BandCells, bandCount * size> m_places{};
    std::array<BandCells, bandCount> m_unsolved{};
    std::array<BandCells, bandCount> m_pairs{};             ///< The cells with two candidates.
    std::uint32_t m_changed = (1U << bandCount * size) - 1; ///< Indexes into m_places.
};

} // namespace ws::sudoku
