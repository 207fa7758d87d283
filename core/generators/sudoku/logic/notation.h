// Grids as text.
#pragma once

#include "core/base/result.h"
#include "core/generators/sudoku/logic/grid.h"

#include <vector>

namespace ws::sudoku {

/// One character a cell, row by row, with `.` for a blank.
QString toText(const Grid &grid);

/// Reads 16, 36 or 81 cells. A blank is `.`, `0`, `_`, `*`, `?`, `x` or `-`. Spaces, commas and the
/// lines of a drawn grid are passed over, and full-width characters count as plain ones.
Result<Grid> parseGrid(const QString &text);

/// Reads any number of grids, each on one line or a row a line. In a row copied from a
/// spreadsheet, an empty cell is a blank. Captions are passed over, and the first fault refuses
/// all.
Result<std::vector<Grid>> parseGrids(const QString &text);

/// "row 2, column 5".
QString cellName(const Geometry &geometry, int cell);

} // namespace ws::sudoku
