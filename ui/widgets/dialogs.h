// The few questions that the window asks. Users' text in them stays text.
#pragma once

#include <QString>

class QWidget;

namespace ws::ui {

/// `verb` labels the button that goes ahead.
bool confirm(QWidget *parent, const QString &question, const QString &verb);

/// Asks only if the file exists.
bool mayReplace(QWidget *parent, const QString &path);

/// Empty if the teacher cancels.
QString askName(QWidget *parent, const QString &title, const QString &suggestion);

/// These open in the folder that was used last, and return an empty path on Cancel.
QString askSavePath(QWidget *parent, const QString &title, const QString &name,
                    const QString &ending);
QString askOpenPath(QWidget *parent, const QString &title, const QString &filter);
QString askFolder(QWidget *parent, const QString &title);

/// For a failure that leaves no window to show it in.
void tellFatal(const QString &message);

} // namespace ws::ui
