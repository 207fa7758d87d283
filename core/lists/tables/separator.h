#pragma once

#include "core/lists/tables/table.h"

namespace ws::lists {

struct SeparatorGuess
{
    Separator separator = Separator::None;
    bool isAmongLines = false; ///< The table is the smaller part of the text.

    /// Whether the separator is only punctuation in this row, which is then one cell.
    bool isPunctuationIn(const Row &row) const;
};

/// The separator that the whole text fits best. It is None if the text holds no table.
SeparatorGuess guessSeparator(QStringView text);

} // namespace ws::lists
