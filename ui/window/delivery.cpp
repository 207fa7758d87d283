#include "ui/window/delivery.h"

#include "core/base/files.h"
#include "core/files/file_writer.h"
#include "core/job/test_page.h"
#include "core/output/job_pages.h"
#include "core/page/paper.h"
#include "core/store/history.h"
#include "ui/tr.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/print_dialog.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QPrinter>
#include <QPrinterInfo>
#include <QProgressBar>
#include <QPushButton>

namespace ws::ui {

namespace {

Result<Messages> savedFiles(const Result<QStringList> &paths)
{
    if (!paths)
        return paths.error();
    if (paths->size() <= 2) {
        const QString names = QDir::toNativeSeparators(paths->join(u", "_s));
        return Messages{{Tone::Done, Tr::tr("Saved %1.").arg(names)}};
    }
    const QString folder = QDir::toNativeSeparators(QFileInfo(paths->first()).path());
    return Messages{
        {Tone::Done, Tr::tr("Saved %1 files in %2.").arg(QString::number(paths->size()), folder)}};
}

/// For the dialog's Reverse. A blank back keeps the last leaf of a two-sided job to itself.
PageSource lastPageFirst(const PageSource &pages)
{
    PageSource reversed = pages;
    reversed.count += pages.twoSided ? pages.count % 2 : 0;
    reversed.page = [pages, last = reversed.count - 1](int index) {
        return last - index < pages.count ? pages.page(last - index) : Page{pages.sizeMm};
    };
    return reversed;
}

Result<Messages> send(QPrinter &printer, PageSource pages, const Progress &progress)
{
    if (printer.pageOrder() == QPrinter::LastPageFirst)
        pages = lastPageFirst(pages);
    // The dialog's "Print to file" gets the same care as any other file.
    if (const QString path = printer.outputFileName(); !path.isEmpty()) {
        const auto pdf = toPdf(pages, progress);
        const Status written = pdf ? writeFile(path, *pdf) : pdf.error();
        return written ? savedFiles(QStringList(path)) : written.error();
    }
    if (const Status printed = print(printer, pages, progress); !printed)
        return printed.error();
    return Messages{{Tone::Done, Tr::tr("Sent to the printer %1. Pages: %2.")
                                     .arg(printer.printerName(), QString::number(pages.count))}};
}

} // namespace

Delivery::Delivery(Session &session, QWidget *parent)
    : QWidget(parent), m_session(session), m_bar(new QProgressBar(this))
{
    auto *cancel = new QPushButton(Tr::tr("Cancel"), this);
    cancel->setObjectName(u"cancel_delivery"_s);
    connect(cancel, &QPushButton::clicked, this, [this] { m_worker.cancel(); });
    connect(this, &Delivery::progressed, this, [this](int done, int total) {
        m_bar->setMaximum(total);
        m_bar->setValue(done);
    });
    m_bar->setAccessibleName(Tr::tr("Making the sheets…"));
    auto *row = new QHBoxLayout(this);
    row->addWidget(plainLabel(m_bar->accessibleName(), this));
    row->addWidget(m_bar, 1);
    row->addWidget(cancel);
    hide();
}

std::shared_ptr<QPrinter> Delivery::askPrinter(const Order &order, QSizeF sizeMm,
                                               const ClassSettings &settings)
{
    auto opened = openPrinter(m_session.printer);
    if (!opened)
        opened = openPrinter();
    std::shared_ptr<QPrinter> printer = std::move(*opened);
    preparePrinter(*printer, sizeMm, settings.twoSided);
    printer->setCopyCount(settings.answers == Answers::Only ? 1 : settings.copies);
    printer->setDocName(safeFileName(order.title));
    if (!runPrintDialog(*printer, order.leafCount, window()))
        return nullptr;
    if (printer->outputFileName().isEmpty())
        m_session.printer = printer->printerName();
    return printer;
}

void Delivery::print(const Order &order)
{
    auto spec = makeSpec(order.recipe, order.seed);
    if (!spec) {
        Q_EMIT finished(messagesOf(spec.error()));
        return;
    }
    const auto printer = askPrinter(order, spec->leafSize(), spec->pupils);
    if (!printer)
        return;
    PrintChoices choices = takeChoices(*printer);
    // Where the printer cannot turn the leaf, the teacher may do it by hand.
    if (QPrinterInfo(*printer).supportedDuplexModes().size() <= 1)
        choices.twoSided = spec->pupils.twoSided;

    const QSizeF asked = spec->leafSize();
    spec->setLeaf(choices.sizeMm);
    QStringList warnings = marginWarnings(*printer, spec->narrowestMarginMm());
    if (spec->leafSize() != asked) {
        warnings.append(Tr::tr("The sheets were laid out again for the paper chosen in the print "
                               "dialog, so they may differ from the preview."));
    }
    deliver(order, spec, [=](const Job &job, const Progress &progress) -> Result<Messages> {
        const Part part = runOf(job).part;
        const auto pages = pagesOf(job, {part, choices.copies, choices.twoSided, choices.range,
                                         part == Part::Keys ? choices.copies : 1});
        const auto sent = pages ? send(*printer, *pages, progress) : pages.error();
        return sent ? Result<Messages>(*sent + warningsOf(warnings)) : sent;
    });
}

void Delivery::exportAs(const Order &order, const QString &ending)
{
    const QString path = askSavePath(window(), Tr::tr("Export"), order.title, ending);
    if (path.isEmpty())
        return;
    const auto spec = makeSpec(order.recipe, order.seed);
    // The file dialog has asked only about `path` itself.
    const bool several = (ending != u".pdf" && order.leafCount > 1)
                         || (spec && spec->pupils.answers == Answers::Separate);
    if (several && !mayReplace(window(), companionFiles(path).value(0)))
        return;
    deliver(order, spec, [=](const Job &job, const Progress &progress) -> Result<Messages> {
        const auto written = exportJob(job, path, progress);
        if (!written)
            return written.error();
        return *savedFiles(written) + warningsOf(leftoverWarnings(path, *written));
    });
}

void Delivery::exportEachPupil(const Order &order)
{
    const QString parent = askFolder(window(), Tr::tr("Choose a folder for the pupils' files"));
    if (parent.isEmpty())
        return;
    // A folder of its own, so that last week's files are never replaced.
    const QString stem = QDir(parent).filePath(safeFileName(order.title));
    QString folder = stem;
    for (int copy = 2; QFileInfo::exists(folder); ++copy)
        folder = stem + u' ' + QString::number(copy);
    deliver(order, makeSpec(order.recipe, order.seed),
            [=](const Job &job, const Progress &progress) {
                return savedFiles(ws::exportEachPupil(job, folder, progress));
            });
}

void Delivery::printTestPage(QSizeF sizeMm)
{
    const auto printer = askPrinter({.title = Tr::tr("Test page")}, sizeMm, {});
    if (!printer)
        return;
    const QSizeF size = takeChoices(*printer).sizeMm;
    run([=](const Progress &progress) {
        const auto sent =
            send(*printer, {Tr::tr("Test page"), size, 1, [=](int) { return testPage(size); }},
                 progress);
        return sent ? *sent : messagesOf(sent.error());
    });
}

void Delivery::deliver(const Order &order, const Result<JobSpec> &spec, const Output &output)
{
    // Generation is a pure function, so this is the exercise that the preview shows.
    run([=, keep = m_session.keepHistory](const Progress &progress) {
        const auto job = spec ? Job::make(*spec, progress) : spec.error();
        auto messages = job ? output(*job, progress) : job.error();
        if (!messages)
            return messagesOf(messages.error());
        const Status kept = keep ? keepInHistory(*job, order.recipe, progress) : Status();
        if (!kept) {
            messages->append(
                {Tone::Warning,
                 Tr::tr("It was not kept in the history. %1").arg(kept.error().message)});
        }
        return *messages;
    });
}

void Delivery::run(const std::function<Messages(const Progress &)> &work)
{
    const auto report = [this](int done, int total) { Q_EMIT progressed(done, total); };
    m_worker.start([=](const std::stop_token &stop) { return work({stop, report}); },
                   [this](const Messages &messages) {
                       hide();
                       Q_EMIT busyChanged();
                       Q_EMIT finished(messages);
                   });
    m_bar->reset();
    show();
    Q_EMIT busyChanged();
}

} // namespace ws::ui
