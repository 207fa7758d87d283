// Each kind of copybook as a run of blocks. All but a quiz's are rows as wide as the page.
#pragma once

#include "core/generators/copybook/piece.h"
#include "core/generators/copybook/set/canvas.h"

namespace ws::copybook {

/// A full row of cells with nothing in them.
Block emptyCellRow(const Grid &grid, bool pinyinLines);
Block emptyFourLineRow(const Grid &grid);

/// For each character or word, `repeats` rows of a model, traces and empty cells.
Run practiceRows(const Pieces &words, int repeats, const Grid &grid);
Run strokeOrderRows(const Pieces &characters, int repeats, const Grid &grid);
Run proseRows(const QList<ProseLines> &paragraphs, const Grid &grid);
Run quizRows(const Pieces &words, const Grid &grid);
Run letterRows(const Pieces &lines, int repeats, const Grid &grid);
Run blankRows(const Grid &grid);

} // namespace ws::copybook
