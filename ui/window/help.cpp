#include "ui/window/help.h"

#include "core/base/files.h"
#include "core/base/language.h"
#include "core/base/literals.h"
#include "ui/tr.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QLabel>
#include <QTextBrowser>

namespace ws::ui {

namespace {

QString dataText(const QString &relativePath)
{
    const auto bytes = readDataFile(relativePath);
    return bytes ? QString::fromUtf8(*bytes) : bytes.error().message;
}

/// A dialog that shows a text, and deletes itself when it is closed.
QTextBrowser *openReader(QWidget *parent, const QString &title)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->resize(740, 620);
    auto *browser = new QTextBrowser(dialog);
    browser->setAccessibleName(title);
    browser->setOpenLinks(false);
    browser->document()->setDocumentMargin(14);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close, dialog);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto *column = new QVBoxLayout(dialog);
    column->addWidget(browser, 1);
    column->addWidget(buttons);
    dialog->show();
    return browser;
}

} // namespace

void showGuide(QWidget *parent)
{
    openReader(parent, Tr::tr("Teacher's guide"))
        ->setMarkdown(dataText(u"guide/%1.md"_s.arg(languageCode(currentLanguage()))));
}

void showAbout(QWidget *parent)
{
    QTextBrowser *browser = openReader(parent, Tr::tr("About Worksheet Studio"));
    QWidget *dialog = browser->parentWidget();
    QLabel *summary = plainLabel(
        Tr::tr("Worksheet Studio %1 is free software under the MIT licence, built with Qt %2.\nIts "
               "fonts and data come from other projects, under the licences below.")
            .arg(QCoreApplication::applicationVersion(), QLatin1StringView(qVersion())),
        dialog);
    summary->setWordWrap(true);
    auto *files = new QComboBox(dialog);
    files->setAccessibleName(Tr::tr("Licences and credits"));
    QObject::connect(files, &QComboBox::currentTextChanged, browser, [=](const QString &name) {
        browser->setPlainText(dataText(u"licences/"_s + name));
    });
    // Capitals sort first, which puts CREDITS.txt at the top.
    files->addItems(QDir(dataFolder() + u"/licences"_s).entryList(QDir::Files, QDir::Name));
    auto *column = static_cast<QBoxLayout *>(dialog->layout());
    column->insertWidget(0, summary);
    column->insertWidget(1, files);
    orderTabStops(dialog);
}

} // namespace ws::ui
