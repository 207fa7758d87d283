#include "ui/widgets/dialogs.h"

#include "core/base/files.h"
#include "core/base/literals.h"
#include "ui/tr.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>

namespace ws::ui {

namespace {

QString &lastFolder()
{
    static QString folder = [] {
        const QString documents =
            QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
        return QFileInfo::exists(documents) ? documents : QDir::homePath();
    }();
    return folder;
}

QString chosenPath(QFileDialog &dialog)
{
    // Where teachers' files are. Without a desktop's own dialog, Qt would offer only the home
    // folder.
    QList<QUrl> places = dialog.sidebarUrls();
    for (const auto place : {QStandardPaths::DesktopLocation, QStandardPaths::DocumentsLocation,
                             QStandardPaths::DownloadLocation}) {
        const QUrl folder = QUrl::fromLocalFile(QStandardPaths::writableLocation(place));
        if (QFileInfo::exists(folder.toLocalFile()) && !places.contains(folder))
            places.append(folder);
    }
    dialog.setSidebarUrls(places);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const QString path = dialog.selectedFiles().value(0);
    lastFolder() = QFileInfo(path).path();
    return path;
}

} // namespace

bool confirm(QWidget *parent, const QString &question, const QString &verb)
{
    QMessageBox box(QMessageBox::Question, Tr::tr("Worksheet Studio"), question,
                    QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    const QPushButton *ahead = box.addButton(verb, QMessageBox::AcceptRole);
    box.exec();
    return box.clickedButton() == ahead;
}

bool mayReplace(QWidget *parent, const QString &path)
{
    return !QFileInfo::exists(path)
           || confirm(parent, Tr::tr("\"%1\" exists already.").arg(QDir::toNativeSeparators(path)),
                      Tr::tr("Replace"));
}

QString askName(QWidget *parent, const QString &title, const QString &suggestion)
{
    return QInputDialog::getText(parent, title, Tr::tr("Name:"), QLineEdit::Normal, suggestion)
        .trimmed();
}

QString askSavePath(QWidget *parent, const QString &title, const QString &name,
                    const QString &ending)
{
    QFileDialog dialog(parent, title, lastFolder(), u"*%1"_s.arg(ending));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(ending);
    dialog.selectFile(safeFileName(name) + ending);
    const QString path = chosenPath(dialog);
    if (path.isEmpty() || path.endsWith(ending, Qt::CaseInsensitive))
        return path;
    // In a name such as "3.15" the dialog takes ".15" for the ending.
    return mayReplace(parent, path + ending) ? path + ending : QString();
}

QString askOpenPath(QWidget *parent, const QString &title, const QString &filter)
{
    QFileDialog dialog(parent, title, lastFolder(), filter + u";;"_s + Tr::tr("All files (*)"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenPath(dialog);
}

QString askFolder(QWidget *parent, const QString &title)
{
    QFileDialog dialog(parent, title, lastFolder());
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    return chosenPath(dialog);
}

void tellFatal(const QString &message)
{
    QMessageBox box(QMessageBox::Critical, Tr::tr("Worksheet Studio"), message);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace ws::ui
