// An attempt fills a grid, digs clues out while one solution remains, and then gives clues back:
// one to bring a puzzle that came out too hard down to its level, and more to meet the number
// of blanks. Giving back is far cheaper than digging again.
#include "core/generators/sudoku/deal/maker.h"

#include "core/generators/sudoku/logic/grader.h"
#include "core/generators/sudoku/logic/solver.h"

#include <vector>

namespace ws::sudoku {
namespace {

/// The cells that a symmetry makes blank together.
std::vector<CellSet> orbitsOf(int size, Symmetry symmetry)
{
    std::vector<CellSet> orbits;
    for (int cell = 0; cell < size * size; ++cell) {
        const int image = symmetry == Symmetry::HalfTurn ? size * size - 1 - cell
                          : symmetry == Symmetry::Mirror ? cell + size - 1 - 2 * (cell % size)
                                                         : cell;
        if (image >= cell)
            orbits.push_back(CellSet::of(cell) | CellSet::of(image));
    }
    return orbits;
}

class Attempt
{
public:
    Attempt(const PuzzleKind &kind, const Grid &solution, const std::vector<CellSet> &orbits)
        : m_kind(kind), m_orbits(orbits), m_solution(solution), m_clues(solution)
    {
    }

    std::optional<Puzzle> run()
    {
        dig();
        if (excessBlanks() < 0)
            return {};
        // Where the level below gets stuck. A puzzle is hard enough while this is unsolved.
        Candidates stuck(m_clues);
        if (isTooEasy(stuck) || !easeToLevel(stuck) || !meetBlanks(stuck))
            return {};
        return Puzzle{m_clues, m_solution, m_kind.level};
    }

private:
    int excessBlanks() const { return m_kind.blanks ? m_blanks.count() - *m_kind.blanks : 0; }

    bool isTooEasy(Candidates &candidates) const
    {
        return m_kind.level != Level::Starter && finish(candidates, shifted(m_kind.level, -1));
    }

    bool isWithinLevel(Candidates candidates) const { return finish(candidates, m_kind.level); }

    void dig()
    {
        for (const CellSet orbit : m_orbits) {
            const Grid fewer = m_clues.without(orbit);
            if (!followsFrom(fewer, orbit))
                continue;
            m_clues = fewer;
            m_blanks |= orbit;
            if (m_kind.blanks && m_kind.level <= Level::Easy && excessBlanks() >= 0) {
                if (Candidates candidates(m_clues); !isTooEasy(candidates))
                    return;
            }
        }
    }

    /// Whether the digits of `orbit` follow from `clues`. Singles are quick enough to decide it,
    /// and keep the puzzle within its level too; the harder techniques are slower than a search.
    bool followsFrom(const Grid &clues, CellSet orbit) const
    {
        if (m_kind.level <= Level::Easy) {
            Candidates candidates(clues);
            return reach(candidates, m_kind.level, orbit);
        }
        for (const int cell : orbit) {
            if (hasSolutionWithout(clues, cell, m_solution[cell]))
                return false;
        }
        return true;
    }

    Candidates withClues(Candidates candidates, CellSet orbit) const
    {
        for (const int cell : orbit &candidates.blanks())
            candidates.place(cell, m_solution[cell]);
        return candidates;
    }

    void giveBack(CellSet orbit)
    {
        m_blanks -= orbit;
        m_clues = m_solution.without(m_blanks);
    }

    bool easeToLevel(Candidates &stuck)
    {
        if (m_kind.level <= Level::Easy || isWithinLevel(stuck))
            return true;
        // A clue that follows from a useless one is useless too.
        CellSet useless = m_solution.geometry().cells - stuck.blanks();
        for (const CellSet orbit : m_orbits) {
            if (orbit.isWithin(useless))
                continue;
            Candidates eased = withClues(stuck, orbit);
            if (isTooEasy(eased))
                continue;
            if (Candidates further = eased; !finish(further, m_kind.level)) {
                useless |= stuck.blanks() - further.blanks();
                continue;
            }
            giveBack(orbit);
            stuck = eased;
            return true;
        }
        return false;
    }

    bool meetBlanks(Candidates &stuck)
    {
        for (const CellSet orbit : m_orbits) {
            if (excessBlanks() <= 0)
                break;
            if (!orbit.isWithin(m_blanks) || orbit.count() > excessBlanks())
                continue;
            if (orbit.intersects(stuck.blanks())) {
                Candidates eased = withClues(stuck, orbit);
                if (isTooEasy(eased))
                    continue;
                stuck = eased;
            }
            giveBack(orbit);
        }
        return excessBlanks() == 0;
    }

    const PuzzleKind &m_kind;
    const std::vector<CellSet> &m_orbits;
    Grid m_solution;
    Grid m_clues;
    CellSet m_blanks;
};

} // namespace

std::optional<Puzzle> makePuzzle(const PuzzleKind &kind, Seed seed, const std::stop_token &stop,
                                 int attempts)
{
    Random random(seed);
    std::vector<CellSet> orbits = orbitsOf(kind.size, kind.symmetry);
    for (int attempt = 0; attempt < attempts && !stop.stop_requested(); ++attempt) {
        random.shuffle(orbits);
        if (auto puzzle = Attempt(kind, randomSolution(kind.size, random), orbits).run())
            return puzzle;
    }
    return {};
}

} // namespace ws::sudoku
