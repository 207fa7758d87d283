// Grids from the rows of a table. A blank cell looks like the empty table around the puzzle, and a
// spreadsheet does not even save an empty first or last row, so the edges have to be found.
#pragma once

#include "core/generators/sudoku/read/text_line.h"

namespace ws::sudoku {

/// Takes lines of the kinds Fields, Row and Empty. Of the frames that hold a grid's digits, it
/// prefers one that gives a single solution, and then the one that assumes least.
FoundGrids gridsInTableRows(const QList<TextLine> &lines);

} // namespace ws::sudoku
