// Grids from rows in which each cell has a character.
#pragma once

#include "core/generators/sudoku/read/text_line.h"

namespace ws::sudoku {

/// Takes lines of the kinds Row, Dashes and Empty. A bad row spoils its own grid and no other.
FoundGrids gridsInWrittenRows(const QList<TextLine> &lines);

/// For a puzzle that is cut short.
Error missingRows(int firstLine, qsizetype rows, qsizetype size);

} // namespace ws::sudoku
