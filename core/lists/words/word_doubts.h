// A second look at entries, for signs that their line was misread.
#pragma once

#include "core/lists/tables/remarks.h"
#include "core/lists/words/row_reader.h"

namespace ws::lists {

/// Settles `木(木头、树木)` and `kitchenn.厨房`, which can be read in two ways.
void settleForks(QList<ReadRow> &rows, Forks &forks);

void doubtEntries(const ReadRow &read, Remarks &warnings);

} // namespace ws::lists
