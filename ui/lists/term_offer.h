// Offers, in place, to keep the lessons that have just been pasted or opened.
#pragma once

#include "core/lists/words/entry.h"

#include <QFrame>

class QLabel;
class QLineEdit;

namespace ws::ui::lists {

class TermOffer : public QFrame
{
    Q_OBJECT

public:
    explicit TermOffer(QWidget *parent);

    /// Hidden unless there are several lessons.
    void offer(const ws::lists::Entries &entries, const QString &name);

    /// The text that shows them, which she may edit before she keeps them.
    void setText(const QString &text) { m_shownText = text; }

Q_SIGNALS:
    void kept(const QString &name);

private:
    void keep();

    ws::lists::Entries m_entries;
    QString m_offeredText;
    QString m_shownText;
    QLabel *m_text;
    QLineEdit *m_name;
};

/// Asks where, and writes the file. Returns what to tell her; nothing if she cancels.
QString exportTermFile(QWidget *parent, const QString &name, const ws::lists::Entries &entries);

} // namespace ws::ui::lists
