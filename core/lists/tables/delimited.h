// Splits text into cells: CSV and its relatives, Anki exports, Markdown tables and plain lines.
#pragma once

#include "core/lists/tables/table.h"

namespace ws::lists {

/// Adds one table. `text` is as normalisedText() gives it. The separator is guessed unless one is
/// given.
Status addDelimited(TableBuilder &builder, const QString &text, std::optional<Separator> separator,
                    int firstLine = 1);

/// That table alone.
Result<Table> readDelimited(const QString &text, std::optional<Separator> separator);

} // namespace ws::lists
