// Sets a word search as blocks: the grid, and the clues below or beside it.
#pragma once

#include "core/generators/generator.h"
#include "core/generators/wordsearch/clues.h"

namespace ws::wordsearch {

/// The greatest size whose letters can still be read on such a page.
int largestSize(bool largePrint, QSizeF area);

Result<Runs> setPuzzle(const Puzzle &puzzle, const QList<Clue> &clues, const Settings &settings,
                       const Room &room);

} // namespace ws::wordsearch
