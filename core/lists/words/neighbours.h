// Joins rows that are halves of the same entries.
#pragma once

#include "core/lists/words/row_reader.h"

namespace ws::lists {

/// A line of pinyin above or below its words, `cat` and `猫` on alternate lines, a row of words
/// over a row of meanings, and lines that add to the word above them.
void joinNeighbours(QList<ReadRow> &rows);

} // namespace ws::lists
