#include "core/output/system.h"

#include "core/base/literals.h"

#include <QPrintEngine>
#include <QPrinter>
#include <QPrinterInfo>

#include <cups/cups.h>

namespace ws {

namespace {

/// Where the Linux print dialog leaves options for CUPS, as names and values in turn.
constexpr auto cupsOptionsKey = static_cast<QPrintEngine::PrintEnginePropertyKey>(0xfe00);

} // namespace

void abandon(QPrinter &printer)
{
    // The CUPS engine sends what it has when the painter ends, but the server turns away a job of
    // no copies.
    if (!printer.abort())
        printer.printEngine()->setProperty(cupsOptionsKey, QStringList{u"copies"_s, u"0"_s});
}

void removeSystemRange(QPrinter &printer)
{
    QStringList options = printer.printEngine()->property(cupsOptionsKey).toStringList();
    if (const qsizetype at = options.indexOf(u"page-ranges"_s); at >= 0) {
        options.remove(at, std::min<qsizetype>(2, options.size() - at));
        printer.printEngine()->setProperty(cupsOptionsKey, options);
    }
}

bool isQueueHalted(const QString &printerName)
{
    return QPrinterInfo::printerInfo(printerName).state() == QPrinter::Error;
}

std::optional<QString> refusalOfLastJob()
{
    // Qt drops the result of handing the job over, but libcups keeps it.
    if (cupsLastError() < IPP_STATUS_ERROR_BAD_REQUEST)
        return {};
    return QString::fromUtf8(cupsLastErrorString());
}

} // namespace ws
