#include "tests/printing/dialog.h"

#include "tests/support/window.h"

#include <QPrintDialog>
#include <QPrinter>

#include <windows.h>

#include <dlgs.h>

namespace ws::test {

namespace {

/// Wine's dialog does not hand back its flags, so these two choices would be lost. This puts them
/// on the printer as Qt does on Windows.
void standInForWine(const DialogAnswer &answer)
{
    for (QWidget *widget : QApplication::allWidgets()) {
        auto *dialog = qobject_cast<QPrintDialog *>(widget);
        if (!dialog)
            continue;
        QObject::connect(dialog, &QDialog::finished, dialog, [=] {
            if (answer.range) {
                dialog->setPrintRange(QPrintDialog::PageRange);
                dialog->setFromTo(answer.range->first, answer.range->second);
            }
            if (!answer.file.isEmpty())
                dialog->printer()->setOutputFileName(u"FILE:"_s);
        });
    }
}

} // namespace

void answerPrintDialog(const DialogAnswer &answer)
{
    // The file is asked for after the dialog, and Qt's own file dialog can be driven.
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    static DialogAnswer pending;
    pending = answer;
    SetTimer(nullptr, 0, 50, [](HWND, UINT, UINT_PTR timer, DWORD) {
        HWND dialog = FindWindowW(L"#32770", nullptr);
        if (!dialog || !IsWindowVisible(dialog) || !GetDlgItem(dialog, edt3))
            return;
        KillTimer(nullptr, timer);
        SetDlgItemInt(dialog, edt3, pending.copies, FALSE);
        standInForWine(pending);
        if (!pending.file.isEmpty())
            answerWithPath(pending.file);
        PostMessageW(dialog, WM_COMMAND, pending.cancel ? IDCANCEL : IDOK, 0);
    });
}

} // namespace ws::test
