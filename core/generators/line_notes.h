// What a reader of pasted text has to say about its lines, gathered into few messages.
#pragma once

#include <QStringList>

namespace ws {

struct LineNote
{
    int line = 0; ///< Counted from 1.
    QString source;
    QString remark;

    /// Quotes the line, or the start of a long one.
    QString text() const;
};

/// In the order of their lines.
using LineNotes = QList<LineNote>;

/// The first few notes in full, and the lines of all the others.
QString summaryOf(const LineNotes &notes);

/// One warning that starts with `lead`, or none if there are no notes.
QStringList warningAbout(const QString &lead, const LineNotes &notes);

} // namespace ws
