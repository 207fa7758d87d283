// Splits text into cells: CSV and its relatives, Anki exports, Markdown tables and plain lines.
#pragma once

#include "core/lists/tables/table.h"

namespace ws::lists {

/// `text` is as normalisedText() gives it. The separator is guessed unless one is given.
Result<Table> readDelimited(const QString &text, std::optional<Separator> separator);

} // namespace ws::lists
