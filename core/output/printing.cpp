#include "core/output/printing.h"

#include "core/base/literals.h"
#include "core/base/tr.h"
#include "core/output/page_painter.h"
#include "core/output/system.h"
#include "core/page/paper.h"

#include <QDir>
#include <QPainter>
#include <QPrinter>
#include <QPrinterInfo>
#include <QTemporaryDir>

#include <cmath>

namespace ws {

namespace {

/// On a full disk Qt reports success, so only the file can tell.
bool isWholePdf(const QByteArray &pdf)
{
    const QByteArray marker = "startxref";
    const qsizetype at = pdf.lastIndexOf(marker);
    if (at < 0)
        return false;
    const QByteArrayList tail = pdf.mid(at + marker.size()).simplified().split(' ');
    return tail.size() == 2 && tail[1] == "%%EOF" && pdf.mid(tail[0].toLongLong(), 4) == "xref";
}

/// Qt keeps the reason to itself, but writing once more meets it again.
QString whyIncomplete(const QString &path)
{
    QFile file(path);
    if (file.open(QIODevice::Append) && file.write(QByteArray(1 << 16, ' ')) > 0 && file.flush()
        && file.error() == QFile::NoError)
        return Tr::tr("the disk may be full.");
    return file.errorString();
}

} // namespace

Result<std::unique_ptr<QPrinter>> openPrinter(const QString &name)
{
    if (name.isEmpty())
        return std::make_unique<QPrinter>(QPrinter::HighResolution);
    const QPrinterInfo info = QPrinterInfo::printerInfo(name);
    if (!info.isNull())
        return std::make_unique<QPrinter>(info, QPrinter::HighResolution);
    const QStringList names = QPrinterInfo::availablePrinterNames();
    if (names.isEmpty())
        return failure(Tr::tr("There is no printer \"%1\": none is set up.").arg(name));
    return failure(
        Tr::tr("There is no printer \"%1\". The printers are: %2.").arg(name, names.join(u", "_s)));
}

void preparePrinter(QPrinter &printer, QSizeF sizeMm, bool twoSided)
{
    const bool landscape = isLandscape(sizeMm);
    printer.setPageSize(QPageSize(upright(sizeMm), QPageSize::Millimeter));
    printer.setPageOrientation(landscape ? QPageLayout::Landscape : QPageLayout::Portrait);
    // Either way the leaf turns like a page of a book.
    const auto turn = landscape ? QPrinter::DuplexShortSide : QPrinter::DuplexLongSide;
    printer.setDuplex(twoSided ? turn : QPrinter::DuplexNone);
}

QSizeF paperOf(const QPrinter &printer)
{
    return printer.pageLayout().fullRect(QPageLayout::Millimeter).size();
}

PrintChoices takeChoices(QPrinter &printer)
{
    PrintChoices choices{
        paperOf(printer), printer.copyCount(), {}, printer.duplex() != QPrinter::DuplexNone};
    if (printer.printRange() == QPrinter::PageRange)
        choices.range = printer.pageRanges();
    printer.setCopyCount(1);
    printer.setPrintRange(QPrinter::AllPages);
    printer.setPageRanges({});
    removeSystemRange(printer);
    return choices;
}

QStringList marginWarnings(const QPrinter &printer, double marginMm)
{
    QPageLayout layout = printer.pageLayout();
    layout.setUnits(QPageLayout::Millimeter);
    const QMarginsF edge = layout.minimumMargins();
    const double needed = std::max({edge.left(), edge.top(), edge.right(), edge.bottom()});
    if (needed <= marginMm + 0.05)
        return {};
    return {Tr::tr("The printer %1 cannot print within %2 mm of the edge, so part of the sheet "
                   "may be cut off. Set the margin to %3 mm or more.")
                .arg(printer.printerName(), QString::number(needed, 'f', 1),
                     QString::number(std::ceil(needed)))};
}

Status print(QPrinter &printer, const PageSource &pages, const Progress &progress)
{
    const bool toFile = !printer.outputFileName().isEmpty();
    const QString target = toFile ? printer.outputFileName() : printer.printerName();
    // Not before the print dialog: with no margins, Qt 6.4 ignores the paper that is chosen there.
    printer.setFullPage(true);
    preparePrinter(printer, pages.sizeMm, pages.twoSided);
    printer.setPageMargins({}, QPageLayout::Millimeter);
    if (!samePaper(paperOf(printer), pages.sizeMm)) {
        return failure(Tr::tr("%1 does not take paper of %2 × %3 mm. Choose another paper.")
                           .arg(target, QString::number(pages.sizeMm.width()),
                                QString::number(pages.sizeMm.height())));
    }
    printer.setDocName(pages.title);
    printer.setCreator(u"Worksheet Studio"_s);

    QPainter painter;
    if (!painter.begin(&printer))
        return failure(Tr::tr("Cannot print to %1.").arg(target));
    const double dotsPerMm = printer.resolution() / 25.4;
    painter.scale(dotsPerMm, dotsPerMm);
    for (int index = 0; index < pages.count; ++index) {
        if (!progress.step(index, pages.count)) {
            abandon(printer);
            return cancelled();
        }
        if (index > 0 && !printer.newPage())
            return failure(Tr::tr("Cannot print to %1.").arg(target));
        paintPage(painter, pages.page(index), Medium::Document);
    }
    if (!painter.end() || printer.printerState() == QPrinter::Error)
        return failure(Tr::tr("Cannot print to %1.").arg(target));
    return {};
}

Result<QByteArray> toPdf(const PageSource &pages, const Progress &progress)
{
    const auto cannotPrepare = [](const QString &reason) {
        return failure(Tr::tr("Cannot prepare the PDF in %1: %2")
                           .arg(QDir::toNativeSeparators(QDir::tempPath()), reason));
    };
    const QTemporaryDir folder;
    if (!folder.isValid())
        return cannotPrepare(folder.errorString());
    const QString path = folder.filePath(u"sheets.pdf"_s);

    QPrinter printer(QPrinterInfo(), QPrinter::HighResolution);
    printer.setOutputFormat(QPrinter::PdfFormat);
    printer.setOutputFileName(path);
    printer.setColorMode(QPrinter::Color);
    if (const Status printed = print(printer, pages, progress); !printed)
        return printed.error();

    QFile file(path);
    QByteArray pdf = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (!isWholePdf(pdf))
        return cannotPrepare(whyIncomplete(path));
    return pdf;
}

} // namespace ws
