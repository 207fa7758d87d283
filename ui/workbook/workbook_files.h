#pragma once

#include "ui/widgets/message_bar.h"
#include "ui/workbook/workbook_document.h"

class QMenu;

namespace ws::ui {

struct Actions;

/// Starts, opens and saves the workbook, and asks before unsaved changes are lost.
class WorkbookFiles : public QObject
{
    Q_OBJECT

public:
    WorkbookFiles(WorkbookDocument &document, const Actions &actions, QWidget *parent);

    /// `path` is empty for a workbook that has no file of its own yet.
    void open(const Workbook &workbook, const QString &path);
    /// Offers to save any changes. False if the teacher cancels or the saving fails.
    bool mayDiscard();

Q_SIGNALS:
    void opened();
    void saveEnded(const ws::ui::Messages &messages);

private:
    void save();
    void saveAs();
    void saveTo(const QString &path);
    void listExamples(QMenu &menu);

    WorkbookDocument &m_document;
    QWidget *m_dialogParent;
};

} // namespace ws::ui
