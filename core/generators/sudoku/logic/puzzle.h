#pragma once

#include "core/base/result.h"
#include "core/generators/sudoku/logic/grid.h"
#include "core/generators/sudoku/logic/level.h"

namespace ws::sudoku {

/// Clues that have exactly one solution.
struct Puzzle
{
    Grid clues;
    Grid solution;
    Level level = Level::Starter;

    bool operator==(const Puzzle &) const = default;
};

/// Solves and grades clues from outside, or says why they are no puzzle.
Result<Puzzle> checkedPuzzle(const Grid &clues);

} // namespace ws::sudoku
