// The one way in which a message names the words that it is about.
#pragma once

#include <QStringList>

namespace ws {

/// `cat, dog`, with the comma of the current language, or with semicolons if a name holds a comma.
QString allNames(const QStringList &names);

/// Each once, as many as two or three lines hold, and then the number of the others.
QString someNames(QStringList names);

/// `message` with someNames() in the place of its %1, or no warning if there are none.
QStringList warningNaming(const QString &message, const QStringList &names);

} // namespace ws
