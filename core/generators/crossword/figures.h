// The grid with its numbers.
#pragma once

#include "core/generators/crossword/puzzle.h"
#include "core/page/drawing.h"

namespace ws::crossword {

/// With the corner of the first cell at the origin.
Drawing drawGrid(const Puzzle &puzzle, const Settings &settings, double cellMm);

} // namespace ws::crossword
