// Tells names, numbers, classes and titles apart where no header row says which is which.
#pragma once

#include "core/lists/pupils/roster.h"

namespace ws::lists {

struct PupilLine
{
    QList<Pupil> pupils;
    bool hasLeftovers = false; ///< Other text that could be a name: a parent's, or an English one.
    bool isJoined = false;     ///< Two cells were taken for a given name and a surname.
    bool hasPhone = false;
    bool areNumbersAfter = false; ///< They follow their names, so they may be scores.
};

/// `isWholeList` makes `Tom, Ann` two pupils; among other lines it is one, like `Smith, John`.
PupilLine readPupilLine(const QStringList &cells, bool isWholeList);

/// The names in one line of a cell that is headed as a name's: `张三、李四` are two, `Smith, Mary`
/// is one.
QStringList namesInCell(const QString &cell);

/// `第一组`, `男生`, `Table 2`.
bool isGroupName(const QString &label);

/// Drops the padding in `张　三`, and the reading in `张翀(chōng)宇`. Other names keep a single
/// space between their words.
QString tidyName(const QString &name);

/// The class that a title names, such as 三（2）班 or 4B; otherwise empty.
QString classNameIn(const QString &title);

bool isRosterTitle(const QString &line);

/// A total, a date or a signature.
bool isRosterFooter(const QString &text);

} // namespace ws::lists
