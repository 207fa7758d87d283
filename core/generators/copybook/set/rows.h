// Each kind of copybook as a list of rows. A row is drawn only when its page is wanted.
#pragma once

#include "core/generators/copybook/set/canvas.h"

#include <functional>

namespace ws::copybook {

struct Row
{
    double heightMm = 0;
    std::function<void(Canvas &canvas, double topMm)> draw;
    bool keepWithNext = false;
};

struct Rows
{
    QList<Row> rows;
    double gapMm = 2;
    double maxExtraGapMm = 3;
    std::optional<Row> empty; ///< What fills the rest of the last page.
};

/// A full row of cells with nothing in them.
Row emptyCellRow(const Grid &grid, bool pinyinLines);
Row emptyFourLineRow(const Grid &grid);

/// Wide enough for the gap between two rows not to pass for a band.
double fourLineGapMm(const Grid &grid);

/// For each character or word, `repeats` rows of a model, traces and empty cells.
Rows practiceRows(const QList<Word> &words, int repeats, const Grid &grid);
Rows strokeOrderRows(const QList<Word> &characters, int repeats, const Grid &grid);
Rows proseRows(const QList<ProseLine> &lines, const Grid &grid);
Rows quizRows(const QList<Word> &words, const Grid &grid);
Rows letterRows(const QStringList &items, int repeats, const Grid &grid);
Rows blankRows(const Grid &grid);

} // namespace ws::copybook
