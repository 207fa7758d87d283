// Here the dialog is Qt's own, and needs some help.
#include "ui/window/print_dialog.h"

#include "core/base/literals.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QRadioButton>
#include <QTimer>

namespace ws::ui {

namespace {

/// They hold the number of copies, which is what a teacher comes to set.
void unfoldOptions(const QPrintDialog &dialog)
{
    const auto *buttons =
        dialog.findChild<QDialogButtonBox *>(QString(), Qt::FindDirectChildrenOnly);
    if (!buttons)
        return;
    for (QAbstractButton *button : buttons->buttons()) {
        if (buttons->buttonRole(button) == QDialogButtonBox::ResetRole)
            button->click();
    }
}

void selectPaper(QComboBox &sizes, const QPageSize &paper)
{
    for (int index = 0; index < sizes.count(); ++index) {
        if (sizes.itemData(index).value<QPageSize>().isEquivalentTo(paper)) {
            sizes.setCurrentIndex(index);
            return;
        }
    }
}

/// Qt 6.12 tells only CUPS of the Pages field, so it would be lost on the way to a file.
void takeTypedRange(const QPrintDialog &dialog, QPrinter &printer)
{
    const auto *chosen = dialog.findChild<QRadioButton *>(u"pagesRadioButton"_s);
    const auto *pages = dialog.findChild<QLineEdit *>(u"pagesLineEdit"_s);
    if (chosen && pages && chosen->isChecked()) {
        printer.setPrintRange(QPrinter::PageRange);
        printer.setPageRanges(QPageRanges::fromString(pages->text()));
    }
}

} // namespace

bool runPrintDialog(QPrinter &printer, int pageCount, QWidget *parent)
{
    // Qt 6.4 refuses whatever is typed in the Pages field while the printer has no range.
    printer.setFromTo(1, pageCount);
    const QPageSize paper = printer.pageLayout().pageSize();
    QPrintDialog dialog(&printer, parent);
    dialog.setMinMax(1, pageCount);
    dialog.setOption(QPrintDialog::PrintCollateCopies, false);
    unfoldOptions(dialog);

    // Properties starts from the driver's default paper, and applies it even if it is never opened.
    const auto *properties = dialog.findChild<QPushButton *>(u"properties"_s);
    bool sawPaper = properties == nullptr;
    if (properties) {
        QObject::connect(properties, &QPushButton::released, &dialog, [&] {
            QTimer::singleShot(0, &dialog, [&] {
                auto *sizes = dialog.findChild<QComboBox *>(u"pageSizeCombo"_s);
                if (sizes && !std::exchange(sawPaper, true))
                    selectPaper(*sizes, paper);
            });
        });
    }
    if (dialog.exec() != QDialog::Accepted)
        return false;
    takeTypedRange(dialog, printer);
    if (!sawPaper)
        printer.setPageSize(paper);
    return true;
}

} // namespace ws::ui
