#include "ui/window/delivery.h"

#include "core/base/files.h"
#include "core/files/file_writer.h"
#include "core/job/editing.h"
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

int leafCountOf(const Job &job)
{
    return std::max(1, static_cast<int>(leavesOf(job, runOf(job).part).size()));
}

/// The same questions. What took one page is kept to one, if a little tightening does it.
Result<Job> onOtherPaper(const Job &job, QSizeF sizeMm, const Progress &progress)
{
    JobSpec spec = job.spec();
    spec.setLeaf(sizeMm);
    const bool single = job.sheets().first().exercise->pageCount() == 1;
    for (int index = 0; const Dealing &dealing : dealingsOf(job)) {
        spec.entries[index].held = dealing.held;
        spec.entries[index++].sheet.onePage |= single;
    }
    return Job::make(spec, progress);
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
    if (const QStringList waiting = queueWarnings(printer); !waiting.isEmpty())
        return warningsOf(waiting);
    return Messages{{Tone::Done, Tr::tr("Sent to the printer %1. Pages: %2.")
                                     .arg(printer.printerName(), QString::number(pages.count))}};
}

} // namespace

Delivery::Delivery(Session &session, QWidget *parent)
    : QWidget(parent), m_session(session), m_bar(new QProgressBar(this)),
      m_cancel(new QPushButton(Tr::tr("Cancel"), this))
{
    m_cancel->setObjectName(u"cancel_delivery"_s);
    connect(m_cancel, &QPushButton::clicked, this, &Delivery::cancel);
    connect(this, &Delivery::delivered, this, [this] { m_cancel->setEnabled(false); });
    connect(this, &Delivery::progressed, this, [this](int done, int total) {
        m_bar->setMaximum(total);
        m_bar->setValue(done);
    });
    connect(this, &Delivery::kept, this, [](Document *document, int revision) {
        if (document->revision() == revision)
            document->markAsKept();
    });
    m_bar->setAccessibleName(Tr::tr("Making the sheets…"));
    auto *row = new QHBoxLayout(this);
    row->addWidget(plainLabel(m_bar->accessibleName(), this));
    row->addWidget(m_bar, 1);
    row->addWidget(m_cancel);
    hide();
}

bool Delivery::canBeCancelled() const
{
    return isBusy() && m_cancel->isEnabled();
}

std::shared_ptr<QPrinter> Delivery::askPrinter(const QString &title, int leafCount, QSizeF sizeMm,
                                               const ClassSettings &settings)
{
    auto opened = openPrinter(m_session.printer);
    if (!opened)
        opened = openPrinter();
    std::shared_ptr<QPrinter> printer = std::move(*opened);
    preparePrinter(*printer, sizeMm, settings.twoSided);
    printer->setCopyCount(settings.answers == Answers::Only ? 1 : settings.copies);
    printer->setDocName(safeFileName(title));
    if (!runPrintDialog(*printer, leafCount, window()))
        return nullptr;
    if (printer->outputFileName().isEmpty())
        m_session.printer = printer->printerName();
    return printer;
}

void Delivery::print(const Order &order)
{
    JobSpec spec = order.job.spec();
    spec.pupils.twoSided = spec.isTwoSided();
    const auto printer =
        askPrinter(order.job.title(), leafCountOf(order.job), spec.leafSize(), spec.pupils);
    if (!printer)
        return;
    PrintChoices choices = takeChoices(*printer);
    // Where the printer cannot turn the leaf, the teacher may do it by hand.
    if (QPrinterInfo(*printer).supportedDuplexModes().size() <= 1)
        choices.twoSided = spec.pupils.twoSided;

    // The dialog of Windows silently replaces a paper that the printer lacks.
    const QSizeF asked = spec.leafSize();
    const QSizeF wanted = paperInstead(*printer, asked) ? asked : choices.sizeMm;
    choices.sizeMm = paperInstead(*printer, choices.sizeMm).value_or(choices.sizeMm);
    if (wanted != choices.sizeMm) {
        const QString question =
            Tr::tr("The printer %1 has no %2 paper, and would change the size of the sheets. The "
                   "same questions can be laid out for %3, at their true size.")
                .arg(printer->printerName(), paperName(wanted), paperName(choices.sizeMm));
        if (!confirm(window(), question, Tr::tr("Print on %1").arg(paperName(choices.sizeMm))))
            return;
    }

    spec.setLeaf(choices.sizeMm);
    QStringList warnings = paperWarnings(*printer, choices.sizeMm)
                           + marginWarnings(*printer, spec.narrowestMarginMm());
    const bool otherPaper = spec.leafSize() != asked;
    if (otherPaper) {
        warnings.append(Tr::tr("The same questions were laid out again for %1 paper.")
                            .arg(paperName(choices.sizeMm)));
    }
    deliver(
        order,
        [=](const Job &job, const Progress &progress) -> Result<Messages> {
            const Part part = runOf(job).part;
            const auto pages =
                pagesOf(job, {part, choices.copies, choices.twoSided, choices.range,
                              part == Part::Keys ? choices.copies : 1, choices.turn});
            const auto sent = pages ? send(*printer, *pages, progress) : pages.error();
            return sent ? Result<Messages>(*sent + warningsOf(warnings)) : sent;
        },
        otherPaper ? std::optional(choices.sizeMm) : std::nullopt);
}

void Delivery::exportAs(const Order &order, const QString &ending)
{
    const QString path = askSavePath(window(), Tr::tr("Export"), order.job.title(), ending);
    if (path.isEmpty())
        return;
    // The file dialog has asked only about `path` itself.
    const bool several = ((ending == u".svg" || ending == u".png") && leafCountOf(order.job) > 1)
                         || order.job.spec().pupils.answers == Answers::Separate;
    if (several && !mayReplace(window(), companionFiles(path).value(0)))
        return;
    deliver(order, [=](const Job &job, const Progress &progress) -> Result<Messages> {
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
    const QString stem = QDir(parent).filePath(safeFileName(order.job.title()));
    QString folder = stem;
    for (int copy = 2; QFileInfo::exists(folder); ++copy)
        folder = stem + u' ' + QString::number(copy);
    deliver(order, [=](const Job &job, const Progress &progress) {
        return savedFiles(ws::exportEachPupil(job, folder, progress));
    });
}

void Delivery::printTestPage(QSizeF sizeMm)
{
    const auto printer = askPrinter(Tr::tr("Test page"), 1, sizeMm, {});
    if (!printer)
        return;
    const QSizeF chosen = takeChoices(*printer).sizeMm;
    const QSizeF size = paperInstead(*printer, chosen).value_or(chosen);
    run([=](const Progress &progress) {
        const auto sent =
            send(*printer, {Tr::tr("Test page"), size, 1, [=](int) { return testPage(size); }},
                 progress);
        return Outcome{sent ? *sent : messagesOf(sent.error())};
    });
}

void Delivery::deliver(const Order &order, const Output &output, std::optional<QSizeF> paper)
{
    run([=, this, recipe = order.document->worksheet().recipe,
         revision = order.document->revision(),
         keep = m_session.keepHistory](const Progress &progress) {
        const auto job = paper ? onOtherPaper(order.job, *paper, progress) : order.job;
        auto messages = job ? output(*job, progress) : job.error();
        if (!messages)
            return Outcome{messagesOf(messages.error())};
        // The sheets are out, so nothing may stop their keys from being kept.
        Q_EMIT delivered();
        const Status stored = keep ? keepInHistory(*job, recipe, {{}, progress.report}) : Status();
        if (keep && stored)
            Q_EMIT kept(order.document, revision);
        if (!stored) {
            messages->append(
                {Tone::Warning,
                 Tr::tr("It was not kept in the history. %1").arg(stored.error().message)});
        }
        return Outcome{*messages, !stored};
    });
}

void Delivery::run(const std::function<Outcome(const Progress &)> &work)
{
    const auto report = [this](int done, int total) { Q_EMIT progressed(done, total); };
    m_worker.start([=](const std::stop_token &stop) { return work({stop, report}); },
                   [this](const Outcome &outcome) {
                       hide();
                       Q_EMIT busyChanged();
                       Q_EMIT finished(outcome.messages, outcome.isHistoryLost);
                   });
    m_bar->reset();
    m_cancel->setEnabled(true);
    show();
    Q_EMIT busyChanged();
}

} // namespace ws::ui
