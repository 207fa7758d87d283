// Pages onto paper and into PDF, both through QPrinter and at exact scale.
#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/page/page.h"

#include <QPageRanges>
#include <QStringList>

#include <memory>

class QPrinter;

namespace ws {

/// Pages of one size, each drawn when it is asked for.
struct PageSource
{
    QString title;
    QSizeF sizeMm;
    int count = 0;
    std::function<Page(int index)> page;
    bool twoSided = false;
};

/// The default printer if `name` is empty, or a message that lists the printers there are.
Result<std::unique_ptr<QPrinter>> openPrinter(const QString &name = {});

/// Sets paper, orientation and sides, as the print dialog should first show them.
void preparePrinter(QPrinter &printer, QSizeF sizeMm, bool twoSided);

/// The paper that a printer is set to, as it is turned.
QSizeF paperOf(const QPrinter &printer);

/// What the teacher chose in the print dialog.
struct PrintChoices
{
    QSizeF sizeMm;
    int copies = 1;
    QPageRanges range; ///< Empty for all pages.
    bool twoSided = false;
};

/// Reads the choices and clears copies and range from the printer, so that the job applies them
/// and the print system does not apply them again.
PrintChoices takeChoices(QPrinter &printer);

/// A warning if the printer cannot reach as near to the edge as `marginMm`.
QStringList marginWarnings(const QPrinter &printer, double marginMm);

/// Success means that the job was handed over: Qt does not learn whether it was printed.
Status print(QPrinter &printer, const PageSource &pages, const Progress &progress = {});

/// A whole PDF file, checked.
Result<QByteArray> toPdf(const PageSource &pages, const Progress &progress = {});

} // namespace ws
