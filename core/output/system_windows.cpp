#include "core/output/system.h"

#include <QDir>
#include <QPrinter>

#include <windows.h>
#include <winspool.h>

#include <QtPrintSupport/private/qprintengine_win_p.h>

namespace ws {

bool isHeldOpen(const QString &path)
{
    // Asking to have it alone fails if anyone else has it at all.
    const HANDLE file = CreateFileW(QDir::toNativeSeparators(path).toStdWString().c_str(),
                                    GENERIC_READ, 0, nullptr, OPEN_EXISTING, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_SHARING_VIOLATION;
    CloseHandle(file);
    return false;
}

void abandon(QPrinter &printer)
{
    if (printer.outputFormat() != QPrinter::NativeFormat)
        return;
    // In this state the engine ends with AbortDoc, but nothing public brings it about.
    struct Engine : QPaintEngine
    {
        using QPaintEngine::d_ptr;
    };
    QPaintEnginePrivate *engine = (printer.paintEngine()->*&Engine::d_ptr).get();
    static_cast<QWin32PrintEnginePrivate *>(engine)->state = QPrinter::Aborted;
}

void removeSystemRange(QPrinter & /*printer*/)
{
    // Windows leaves ranges to the program.
}

} // namespace ws
