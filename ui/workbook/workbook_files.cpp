#include "ui/workbook/workbook_files.h"

#include "ui/tr.h"
#include "ui/widgets/dialogs.h"

#include <QDir>
#include <QMessageBox>

namespace ws::ui {

Messages saveWorkbook(WorkbookDocument &document, bool askPath, QWidget *parent)
{
    QString path = document.path();
    if (askPath || path.isEmpty()) {
        const QString title = document.workbook().values[u"title"].toString();
        path = askSavePath(parent, Tr::tr("Save the workbook"),
                           title.isEmpty() ? Tr::tr("Workbook") : title,
                           fileEnding(DocumentKind::Workbook));
    }
    if (path.isEmpty())
        return {};
    if (const Status saved = document.saveAs(path); !saved)
        return messagesOf(saved.error());
    return {{Tone::Done, Tr::tr("Saved %1.").arg(QDir::toNativeSeparators(path))}};
}

Unsaved askAboutUnsavedWorkbook(QWidget *parent)
{
    const auto answer = QMessageBox::question(
        parent, Tr::tr("Worksheet Studio"), Tr::tr("The workbook has changes that are not saved."),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    if (answer == QMessageBox::Save)
        return Unsaved::Save;
    return answer == QMessageBox::Discard ? Unsaved::Discard : Unsaved::Cancel;
}

} // namespace ws::ui
