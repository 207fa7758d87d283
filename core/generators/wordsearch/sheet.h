// Puts a word search on pages: an instruction, the grid, and the clues below or beside it.
#pragma once

#include "core/generators/wordsearch/clues.h"

namespace ws::wordsearch {

/// The greatest size whose letters can still be read on such a page.
int largestSize(const Settings &settings, QSizeF area);

/// Clues that have no room on the first page go on to others.
Result<QList<Drawing>> drawSheet(const Puzzle &puzzle, const QList<Clue> &clues,
                                 const Settings &settings, QSizeF area);

/// An arrow in one of the directions of `steps`, between two distances from `centre`.
QPainterPath arrow(QPointF centre, int direction, double fromMm, double toMm);

} // namespace ws::wordsearch
