// Finds which column of a word list holds what: from its header row, or else from its cells.
#pragma once

#include "core/lists/tables/roles.h"
#include "core/lists/tables/table.h"

namespace ws::lists {

struct Columns
{
    Roles roles;
    qsizetype headerRow = -1;      ///< An index into the table's rows.
    QList<qsizetype> doubtful;     ///< Unused columns that no header explains.
    bool isMeaningInDoubt = false; ///< The meanings look just like further words.
};

Columns guessColumns(const Table &table);

} // namespace ws::lists
