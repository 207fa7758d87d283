// One sheet or page may hold several tables of words, each with columns of its own.
#pragma once

#include "core/lists/words/columns.h"

namespace ws::lists {

struct WordTable
{
    Table table;
    Columns columns;
};

/// Cuts at each header, and at a gap after which the columns hold other things. A table that
/// goes on without a header of its own keeps the columns of the one before.
QList<WordTable> findWordTables(const QList<Table> &tables);

} // namespace ws::lists
