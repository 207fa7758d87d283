#pragma once

#include "core/job/job.h"
#include "ui/preview/page_view.h"
#include "ui/preview/worker.h"
#include "ui/widgets/message_bar.h"

class QLabel;
class QSpinBox;
class QTimer;
class QToolButton;

namespace ws::ui {

/// A job's pages, one at a time. Only the page on screen is laid out.
class Preview : public QWidget
{
    Q_OBJECT

public:
    explicit Preview(QWidget *parent);

    /// Generates the job off the GUI thread and shows it, or shows why there is none. If an
    /// `invitation` is given, that is said in place of the error.
    void setSpec(const Result<JobSpec> &spec, const QString &invitation = {});

    /// Makes a job ahead, in place of any other, unless the page on screen is being made. Any
    /// change of page or spec drops it.
    void prepare(const Result<JobSpec> &spec);
    bool hasPrepared() const { return m_prepared != nullptr; }
    /// As setSpec() with the spec that was prepared.
    void showPrepared();

    /// The job on screen; none after an error.
    const std::optional<Job> &job() const { return m_job; }
    bool isBusy() const { return m_worker.isBusy() && !m_isPreparing; }
    /// Whether the last spec has given its job, or its error.
    bool isCurrent() const { return !m_pending; }
    PageView *view() const { return m_view; }
    /// The one on screen, or the first behind a cover. There must be a job.
    int sheet() const;
    /// The questions of the page on screen, in its millimetres.
    const QList<QuestionTag> &tags() const { return m_tags; }

    /// Shown beside the job's own messages until the next job.
    void notify(const Messages &messages);

    /// Turns to the first sheet of a day, from 0.
    void showDay(int day);
    /// Turns to a sheet of this entry, on the day in view if it has one.
    void showEntry(int entry);
    void stepPage(int steps);
    void stepZoom(int steps);
    void toggleAnswers();

Q_SIGNALS:
    void jobChanged();
    void pageShown();

private:
    struct Request;
    struct Shown;

    static Result<Shown> render(const Request &request, const std::stop_token &stop);

    QLayout *buildControls();
    Request requestFor(const std::optional<Result<JobSpec>> &spec, int index) const;
    void start(int index, const std::shared_ptr<const Shown> &prepared = {});
    void showFirst(const std::function<bool(const Sheet &)> &isWanted);
    void answersToggled(bool on);
    void finish(const Result<Shown> &shown, bool newJob);

    PageView *m_view;
    QToolButton *m_previous;
    QSpinBox *m_number;
    QLabel *m_total;
    QToolButton *m_next;
    QToolButton *m_answers;
    QToolButton *m_enlarge;
    MessageBar *m_messages;
    QTimer *m_slow;

    std::optional<Result<JobSpec>> m_pending; ///< Until its job has arrived.
    std::optional<Job> m_job;
    PageRef m_page; ///< The first on the leaf that is shown.
    QList<QuestionTag> m_tags;
    QString m_invitation; ///< Said in place of the error of a document that is only empty.
    Messages m_jobMessages;
    Messages m_notices;
    std::shared_ptr<const Shown> m_prepared;
    bool m_isPreparing = false;
    Worker m_worker; ///< Last, so that it stops before the rest is destroyed.
};

} // namespace ws::ui
