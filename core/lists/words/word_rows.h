// Reads the rows of one table, once its columns are known.
#pragma once

#include "core/lists/words/vocabulary.h"

namespace ws::lists {

/// Fills in entries and omitted lines. It stops soon after maxEntries.
WordList readWordRows(const Table &table, const Columns &columns);

} // namespace ws::lists
