#pragma once

#include <QEvent>
#include <QJsonArray>
#include <QString>
#include <QStringList>

namespace ws::ui::lists {

/// Whether two lists say the same, however they are ticked.
bool haveSameTexts(const QJsonArray &a, const QJsonArray &b, const QStringList &keys);

/// Posted to the window when a saved list has been edited. Tabs and workbooks hold copies of it.
struct SavedListChange : QEvent
{
    SavedListChange() : QEvent(QEvent::User) {}

    QString name;
    QStringList keys; ///< Of a record's texts.
    QString groupKey;
    QJsonArray before;
    QJsonArray now;

    /// `now`, ticked as `copy` is.
    QJsonArray updated(const QJsonArray &copy) const;
};

} // namespace ws::ui::lists
