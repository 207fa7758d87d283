#include "tests/printing/dialog.h"

#include "tests/support/window.h"

#include <windows.h>

#include <dlgs.h>

namespace ws::test {

void answerPrintDialog(const DialogAnswer &answer)
{
    // The file is asked for after the dialog, and Qt's own file dialog can be driven.
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    static DialogAnswer pending;
    pending = answer;
    SetTimer(nullptr, 0, 50, [](HWND, UINT, UINT_PTR timer, DWORD) {
        const HWND dialog = FindWindowW(L"#32770", nullptr);
        if (!dialog || !IsWindowVisible(dialog) || !GetDlgItem(dialog, edt3))
            return;
        KillTimer(nullptr, timer);
        SetDlgItemInt(dialog, edt3, pending.copies, FALSE);
        if (pending.range) {
            SetDlgItemInt(dialog, edt1, pending.range->first, FALSE);
            SetDlgItemInt(dialog, edt2, pending.range->second, FALSE);
            CheckRadioButton(dialog, rad1, rad3, rad3);
        }
        if (!pending.file.isEmpty()) {
            CheckDlgButton(dialog, chx1, BST_CHECKED);
            answerWithPath(pending.file);
        }
        PostMessageW(dialog, WM_COMMAND, pending.cancel ? IDCANCEL : IDOK, 0);
    });
}

} // namespace ws::test
