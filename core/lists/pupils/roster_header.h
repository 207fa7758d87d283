// Finds the header of a class list, and which of its columns are the pupil's own.
#pragma once

#include "core/lists/tables/roles.h"
#include "core/lists/tables/table.h"

namespace ws::lists {

struct RosterHeader
{
    Roles roles; ///< Without a Name if the table is of other people.
    QStringList labels;
    int rowCount = 1;
    QList<qsizetype> doubtful; ///< Columns of which it is a guess whether they hold the pupils.
};

/// The header of one or two rows that starts at `index`. It takes more to be one where the rows
/// above are pupils, since a cell of theirs may say 学生 or 父亲.
std::optional<RosterHeader> rosterHeaderAt(const QList<Row> &rows, qsizetype index,
                                           bool isBelowPupils);

/// Whether it speaks of parents or teachers.
bool namesOthers(const QString &label);

/// Whether a column of a class list might be headed so.
bool isRosterLabel(const QString &text);

} // namespace ws::lists
