// The rows of a class list that no header explains.
#pragma once

#include "core/lists/pupils/roster.h"
#include "core/lists/tables/table.h"

namespace ws::lists {

struct LooseRow
{
    const Row *row = nullptr;
    QList<Pupil> pupils;
    QString heading; ///< A title, or the label before the names. With neither, the row is not used.
};

/// Above a header, only what is plainly a name is taken for one.
QList<LooseRow> readLooseRows(const QList<Row> &rows, bool isAboveHeader, Forks &forks);

/// The roles that the columns seem to have had, for the teacher to correct.
Roles rolesOfLooseRows(const QList<LooseRow> &rows);

} // namespace ws::lists
