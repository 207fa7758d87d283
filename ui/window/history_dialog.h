#pragma once

#include "core/store/history.h"
#include "core/store/session.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace ws::ui {

class MessageBar;

/// Lists what was printed, and finds a key by the code on a child's paper.
class HistoryDialog : public QDialog
{
    Q_OBJECT

public:
    struct Paper
    {
        Job job;
        int sheet = 0;
    };

    HistoryDialog(Session &session, QWidget *parent);

    /// Makes Enter and a double click start marking, in place of opening the key.
    void preferMarking();
    /// Set if the dialog was closed by asking to mark.
    const std::optional<Paper> &toMark() const { return m_toMark; }

    /// Set if the dialog was closed by asking for a sheet, or for its settings.
    const std::optional<Worksheet> &chosen() const { return m_chosen; }

private:
    QLayout *buildEntryButtons();
    void reload(const Status &change = {});
    void fill();
    void selectionChanged();
    const CodeMatch *selected() const;
    void openInViewer(const QString &path);
    void choose(const QString &path);
    void chooseToMark(const HistoryEntry &entry);

    History m_history;
    QList<CodeMatch> m_rows;
    std::optional<Worksheet> m_chosen;
    std::optional<Paper> m_toMark;
    QLineEdit *m_code;
    QTreeWidget *m_list;
    QList<QPushButton *> m_entryButtons;
    QPushButton *m_openKey = nullptr;
    QPushButton *m_reopen = nullptr;
    QPushButton *m_mark = nullptr;
    MessageBar *m_messages;
    QLabel *m_usage;
};

} // namespace ws::ui
