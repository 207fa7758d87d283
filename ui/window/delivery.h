#pragma once

#include "core/output/export.h"
#include "core/store/session.h"
#include "ui/document/document.h"
#include "ui/preview/worker.h"
#include "ui/widgets/message_bar.h"

class QPrinter;
class QProgressBar;
class QPushButton;

namespace ws::ui {

/// The job on screen, and what it was made from.
struct Order
{
    Document *document;
    Job job;
};

/// Prints and exports off the GUI thread, and keeps each job in the history. While it works it
/// is a strip with the progress and Cancel; otherwise it is hidden.
class Delivery : public QWidget
{
    Q_OBJECT

public:
    /// `session` holds the last printer and whether history is kept.
    Delivery(Session &session, QWidget *parent);

    void print(const Order &order);
    void exportAs(const Order &order, const QString &ending);
    void exportEachPupil(const Order &order);
    void printTestPage(QSizeF sizeMm);

    bool isBusy() const { return m_worker.isBusy(); }
    /// Not once the sheets are out, and only the history is still to be written.
    bool canBeCancelled() const;
    void cancel() { m_worker.cancel(); }

Q_SIGNALS:
    void busyChanged();
    void finished(const ws::ui::Messages &messages, bool isHistoryLost);
    void kept(ws::ui::Document *document, int revision); ///< In the history; from the worker.
    void delivered();                                    ///< From the worker.
    void progressed(int done, int total);                ///< From the worker's threads.

private:
    using Output = std::function<Result<Messages>(const Job &, const Progress &)>;

    struct Outcome
    {
        Messages messages;
        bool isHistoryLost = false;
    };

    std::shared_ptr<QPrinter> askPrinter(const QString &title, int leafCount, QSizeF sizeMm,
                                         const ClassSettings &settings);
    /// On `paper`, if that is given, the job's questions are laid out again.
    void deliver(const Order &order, const Output &output, std::optional<QSizeF> paper = {});
    void run(const std::function<Outcome(const Progress &)> &work);

    Session &m_session;
    QProgressBar *m_bar;
    QPushButton *m_cancel;
    Worker m_worker;
};

} // namespace ws::ui
