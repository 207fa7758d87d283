// Draws one puzzle. Its answers show on the key only.
#pragma once

#include "core/generators/sudoku/logic/puzzle.h"
#include "core/generators/sudoku/set/symbols.h"
#include "core/page/drawing.h"

namespace ws::sudoku {

/// One given symbol, as large as suits a cell of `cellMm`.
void drawClue(Drawing &drawing, Symbols symbols, int digit, QPointF centre, double cellMm);

/// All its ink stays inside `square`.
void drawPuzzle(Drawing &drawing, const Puzzle &puzzle, Symbols symbols, const QRectF &square);

} // namespace ws::sudoku
