// Finds which column of a word list holds what: from its header row, or else from its cells.
#pragma once

#include "core/lists/tables/table.h"

namespace ws::lists {

enum class Role { Unused, Term, Meaning, Phonetics, Unit };

/// The role of each column. A table may have several Term columns: the second goes with the
/// second Meaning, and so on.
using Roles = QList<Role>;

struct Columns
{
    Roles roles;
    qsizetype headerRow = -1;  ///< An index into the table's rows.
    QList<qsizetype> doubtful; ///< Unused columns of text that no header explains.
};

Columns guessColumns(const Table &table);

} // namespace ws::lists
