#include "ui/workbook/workbook_files.h"

#include "ui/tr.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/actions.h"

#include <QDir>
#include <QMenu>
#include <QMessageBox>

namespace ws::ui {

WorkbookFiles::WorkbookFiles(WorkbookDocument &document, const Actions &actions, QWidget *parent)
    : QObject(parent), m_document(document), m_dialogParent(parent)
{
    connect(actions.newWorkbook, &QAction::triggered, this, [this] { open({}, {}); });
    connect(actions.saveWorkbook, &QAction::triggered, this, &WorkbookFiles::save);
    connect(actions.saveWorkbookAs, &QAction::triggered, this, &WorkbookFiles::saveAs);
    connect(actions.examples, &QMenu::aboutToShow, this,
            [this, menu = actions.examples] { listExamples(*menu); });
}

void WorkbookFiles::open(const Workbook &workbook, const QString &path)
{
    if (!mayDiscard())
        return;
    m_document.reset(workbook, path);
    Q_EMIT opened();
}

bool WorkbookFiles::mayDiscard()
{
    if (!m_document.hasUnsavedChanges())
        return true;
    const auto answer = QMessageBox::question(
        m_dialogParent, Tr::tr("Worksheet Studio"),
        Tr::tr("The workbook has changes that are not saved."),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    if (answer == QMessageBox::Save)
        save();
    return answer == QMessageBox::Discard || !m_document.hasUnsavedChanges();
}

void WorkbookFiles::save()
{
    if (m_document.path().isEmpty())
        saveAs();
    else
        saveTo(m_document.path());
}

void WorkbookFiles::saveAs()
{
    const QString title = m_document.workbook().values[u"title"].toString();
    const QString path = askSavePath(m_dialogParent, Tr::tr("Save the workbook"),
                                     title.isEmpty() ? Tr::tr("Workbook") : title,
                                     fileEnding(DocumentKind::Workbook));
    if (!path.isEmpty())
        saveTo(path);
}

void WorkbookFiles::saveTo(const QString &path)
{
    if (const Status saved = m_document.saveAs(path); !saved)
        Q_EMIT saveEnded(messagesOf(saved.error()));
    else
        Q_EMIT saveEnded({{Tone::Done, Tr::tr("Saved %1.").arg(QDir::toNativeSeparators(path))}});
}

void WorkbookFiles::listExamples(QMenu &menu)
{
    menu.clear();
    for (const QString &path : exampleWorkbooks()) {
        if (const auto example = readWorkbook(path))
            menu.addAction(example->values[u"title"].toString(), this,
                           [=, this] { open(*example, {}); });
    }
}

} // namespace ws::ui
