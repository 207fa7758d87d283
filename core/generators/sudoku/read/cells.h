// The characters that stand for cells.
#pragma once

#include "core/base/result.h"
#include "core/generators/sudoku/logic/grid.h"

#include <QList>

namespace ws::sudoku {

/// Digits, with 0 for a blank.
using Cells = QList<int>;

bool isGridSize(qsizetype count);
bool isCellCount(qsizetype count);

bool isDash(QChar character);

/// A digit, or 0 for any mark of a blank, a dash too.
std::optional<int> cellOf(QChar character);

/// Passes over spaces, commas and the lines of a drawn grid. Dashes are blanks if the text has
/// digits and no other blank, unless only the digits alone make a row or a grid.
Result<Cells> cellsIn(const QString &text);

Result<Grid> gridOf(const Cells &cells);

} // namespace ws::sudoku
