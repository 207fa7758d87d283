#pragma once

#include "ui/document/document.h"
#include "ui/widgets/message_bar.h"

class QListWidget;
class QSpinBox;
class QToolButton;

namespace ws::ui {

class Documents;

/// The sections of a mixed page or the sheets of a workbook, to add, drag, renew and remove.
class EntryList : public QWidget
{
    Q_OBJECT

public:
    /// `documents` give the other tabs' settings to the Add menu.
    EntryList(Document &document, Documents &documents, QWidget *parent);

    /// -1 if there is no entry.
    int current() const;
    void pick(int entry);

    /// Shows the document as it is now.
    void fill();
    /// Names each entry as its questions do. `job` must be the one that the document gives.
    void showTitles(const std::optional<Job> &job);

Q_SIGNALS:
    void picked();
    void reported(const ws::ui::Messages &messages);

private:
    void showCurrent();
    void moveCurrent(int to);
    QString labelOf(int entry, const QString &title) const;

    Document &m_document;
    QListWidget *m_list;
    QToolButton *m_up;
    QToolButton *m_down;
    QToolButton *m_renew;
    QToolButton *m_remove;
    QSpinBox *m_repeat;
};

} // namespace ws::ui
