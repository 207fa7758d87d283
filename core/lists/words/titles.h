// Tells the lines that only the whole list shows to be titles.
#pragma once

#include "core/lists/words/row_reader.h"

namespace ws::lists {

/// What most of the rows with entries are like.
struct ListShape
{
    bool hasMeanings = false;
    bool hasChineseMeanings = false;
    bool hasChineseTerms = false;
    bool hasSentences = false; ///< More than a few.
};

/// A sentence, or too long for a word or phrase.
bool isProseLine(const QString &term);

ListShape shapeOf(const QList<ReadRow> &rows);

/// The first lines that are unlike the rest, and the names of lessons above their lines of words.
void markTitles(QList<ReadRow> &rows, const ListShape &shape, Forks &forks);

} // namespace ws::lists
