// A maze as a question. Its data is
//
//     {"ground": {"grid": "hex", "size": 12, "rows": 17, "pitch": 14.9, "tile": [180, 240]},
//      "open": BITS, "in": SIDE, "out": SIDE, "pictures": "bee"}
//
// with "goal": CELL in place of "out" for a way into the centre. A shape's ground adds "kept" and
// "shaded", and that of a mixed page "small". BITS is Base64, the first flag in the lowest bit.
#pragma once

#include "core/base/result.h"
#include "core/generators/maze/deal/carver.h"
#include "core/generators/maze/ground/board.h"
#include "core/generators/question.h"

namespace ws::maze {

struct Puzzle
{
    std::shared_ptr<const Board> board; ///< Mazes that were dealt together share it.
    Maze maze;
    std::optional<size_t> journey; ///< Among writing::journeys; without one the marks are arrows.
};

Questions questionsOf(const std::vector<Puzzle> &puzzles);

/// Solves each again, so that no key is taken on trust.
Result<std::vector<Puzzle>> puzzlesOf(const Questions &questions, const Settings &settings);

std::optional<size_t> journeyOf(const Question &question);

} // namespace ws::maze
