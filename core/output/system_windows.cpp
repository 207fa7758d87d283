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

bool isQueueHalted(const QString &printerName)
{
    std::wstring name = printerName.toStdWString();
    HANDLE printer = nullptr;
    if (!OpenPrinterW(name.data(), &printer, nullptr))
        return false;
    DWORD size = 0;
    GetPrinterW(printer, 2, nullptr, 0, &size);
    // The texts that it points to are put after it.
    std::vector<PRINTER_INFO_2W> info(size / sizeof(PRINTER_INFO_2W) + 1);
    const bool isKnown =
        GetPrinterW(printer, 2, reinterpret_cast<BYTE *>(info.data()), size, &size);
    ClosePrinter(printer);
    return isKnown
           && ((info[0].Status & (PRINTER_STATUS_PAUSED | PRINTER_STATUS_OFFLINE)) != 0
               || (info[0].Attributes & PRINTER_ATTRIBUTE_WORK_OFFLINE) != 0);
}

std::optional<QString> refusalOfLastJob()
{
    // Here a queue refuses as the job begins, and Qt reports that.
    return {};
}

} // namespace ws
