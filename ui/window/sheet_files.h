#pragma once

#include "ui/document/documents.h"
#include "ui/widgets/message_bar.h"

class QMenu;

namespace ws::ui {

struct Actions;

/// Opens and saves the documents, and asks before work is lost.
class SheetFiles : public QObject
{
    Q_OBJECT

public:
    /// `session` holds the recent files.
    SheetFiles(Documents &documents, Session &session, const Actions &actions, QWidget *parent);

    /// A saved sheet, a preset or a workbook.
    Status open(const QString &path);
    /// `path` is empty for one that has no file of its own. False if the teacher keeps what the tab
    /// has.
    bool open(const Worksheet &worksheet, const QString &path = {});

    /// `job` is the one that the document gives.
    bool save(Document &document, const Job &job, bool askWhere);
    /// A workbook without its questions, as a .wsbook file.
    void saveSettings(const Document &document);

    /// Offers to save the work in a tab. False if the teacher cancels or the saving fails.
    bool mayDiscard(const QString &tab);

Q_SIGNALS:
    void tabWanted(const QString &tab);
    void reported(const ws::ui::Messages &messages);

private:
    void remember(const QString &path);
    void listRecent(QMenu &menu);
    void listExamples(QMenu &menu);

    Documents &m_documents;
    Session &m_session;
    QWidget *m_dialogParent;
};

} // namespace ws::ui
