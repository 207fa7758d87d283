// Messages about the lines of a list, few enough to be read.
#pragma once

#include <QStringList>

namespace ws::lists {

/// On one line, and cut short.
QString excerpt(const QString &text);

/// `message`, after the sheet's name if there is one.
QString aboutSheet(const QString &sheet, const QString &message);

class Remarks
{
public:
    /// Names the sheet in the messages that follow.
    void setSheet(const QString &name) { m_sheet = name; }

    /// `form` takes the line's number and its text. Past the first few of one form, only the
    /// numbers are kept.
    void add(const QString &form, int line, const QString &text);

    QStringList all() const;

private:
    struct Kind
    {
        QString form;
        QStringList messages;
        QList<int> furtherLines;
    };

    QString m_sheet;
    QList<Kind> m_kinds;
};

} // namespace ws::lists
