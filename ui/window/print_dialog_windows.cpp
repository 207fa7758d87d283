#include "ui/window/print_dialog.h"

#include "core/base/literals.h"
#include "ui/tr.h"
#include "ui/widgets/dialogs.h"

#include <QPrintDialog>
#include <QPrinter>

namespace ws::ui {

namespace {

bool askForPdf(QPrinter &printer, QWidget *parent)
{
    const QString path =
        askSavePath(parent, Tr::tr("Print to a file"), printer.docName(), u".pdf"_s);
    if (!path.isEmpty())
        printer.setOutputFileName(path);
    return !path.isEmpty();
}

} // namespace

bool runPrintDialog(QPrinter &printer, int pageCount, QWidget *parent)
{
    // Without a printer the system's dialog would not even open.
    if (printer.outputFormat() != QPrinter::NativeFormat) {
        return confirm(parent,
                       Tr::tr("No printer is set up on this computer. Add one in the settings of "
                              "Windows, or save a PDF and print it elsewhere."),
                       Tr::tr("Save a PDF…"))
               && askForPdf(printer, parent);
    }
    QPrintDialog dialog(&printer, parent);
    dialog.setMinMax(1, pageCount);
    dialog.setFromTo(1, pageCount);
    if (dialog.exec() != QDialog::Accepted)
        return false;
    // "Print to file" names no file, and would write the printer's own language, which nothing
    // opens.
    return printer.outputFileName().isEmpty() || askForPdf(printer, parent);
}

} // namespace ws::ui
