// Tells names, numbers, classes and titles apart where no header row says which is which.
#pragma once

#include "core/lists/pupils/roster.h"

namespace ws::lists {

struct PupilLine
{
    QList<Pupil> pupils;
    bool hasLeftovers = false; ///< Other text that could be a name: a parent's, or an English one.
};

/// `isWholeList` makes `Tom, Ann` two pupils; among other lines it is one, like `Smith, John`.
PupilLine readPupilLine(const QStringList &cells, bool isWholeList);

/// Drops the padding in `张　三`. Other names keep a single space between their words.
QString tidyName(const QString &name);

/// The class that a title names, such as 三（2）班 or 4B; otherwise empty.
QString classNameIn(const QString &title);

bool isRosterTitle(const QString &line);

/// A total, a date or a signature.
bool isRosterFooter(const QString &text);

} // namespace ws::lists
