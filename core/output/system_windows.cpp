#include "core/output/system.h"

#include <QPrinter>

#include <windows.h>
#include <winspool.h>

#include <QtPrintSupport/private/qprintengine_win_p.h>

namespace ws {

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
