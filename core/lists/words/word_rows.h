// Reads the rows of one sheet, once the columns of its tables are known.
#pragma once

#include "core/lists/words/vocabulary.h"
#include "core/lists/words/word_tables.h"

namespace ws::lists {

/// Fills in entries, omitted lines, warnings and notes. It stops soon after maxEntries.
WordList readWordRows(const QList<WordTable> &tables, Forks &forks);

inline WordList readWordRows(const Table &table, const Columns &columns)
{
    Forks forks;
    return readWordRows({{table, columns}}, forks);
}

} // namespace ws::lists
