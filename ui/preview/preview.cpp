#include "ui/preview/preview.h"

#include "core/output/job_pages.h"
#include "core/output/svg_writer.h"
#include "core/page/marks.h"
#include "ui/tr.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSpinBox>
#include <QTimer>

#include <algorithm>
#include <array>

namespace ws::ui {

namespace {

constexpr std::array zoomScales{0.5, 0.75, 1.0, 1.5, 2.0, 4.0};

/// Work that ends sooner than this shows no sign of waiting, which would only flicker.
constexpr int patienceMs = 400;

/// Two keys to a page lie on their sides, which saves paper but is no way to read a screen.
Job shownJob(const Job &job, bool answers)
{
    return answers ? job.withFullSizeKeys() : job;
}

/// What would be printed, or the keys.
QList<int> shownLeaves(const Job &job, bool answers)
{
    if (job.keyLeafCount() == 0)
        return leavesOf(job, Part::Sheets);
    return leavesOf(job, answers ? Part::Keys : runOf(job).part);
}

/// The index among `leaves` of the leaf that best matches `wanted`: the same page of the same
/// sheet.
int counterpart(const Job &job, const QList<int> &leaves, const PageRef &wanted)
{
    int best = 0;
    int bestPage = -1;
    for (int index = 0; index < leaves.size(); ++index) {
        for (const Slot &slot : job.leaves()[leaves[index]].parts) {
            for (const PageRef &page : slot) {
                if (page.sheet == wanted.sheet && page.page <= wanted.page
                    && page.page > bestPage) {
                    best = index;
                    bestPage = page.page;
                }
            }
        }
    }
    return best;
}

QToolButton *toggleButton(Symbol symbol, QString text, const QString &tip, QWidget *parent)
{
    QToolButton *button = symbolButton(symbol, text, parent);
    button->setText(text.replace(u' ', u'\n'));
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    button->setCheckable(true);
    button->setToolTip(plainTip(tip));
    return button;
}

} // namespace

struct Preview::Request
{
    std::optional<Result<JobSpec>> spec; ///< If set, the job is to be made from it.
    std::optional<Job> job;
    bool answers = false;
    int index = 0;
    std::optional<PageFit> fit; ///< None while the view has no size yet.
};

struct Preview::Shown
{
    Job job;
    PageRef page;
    int index = 0;
    int count = 0;
    PagePicture picture;
    QList<QuestionTag> tags;
};

Preview::Preview(QWidget *parent)
    : QWidget(parent), m_view(new PageView(this)),
      m_previous(symbolButton(Symbol::Up, Tr::tr("Previous page"), this)),
      m_number(new QSpinBox(this)), m_total(plainLabel({}, this)),
      m_next(symbolButton(Symbol::Down, Tr::tr("Next page"), this)),
      m_answers(toggleButton(
          Symbol::Answers, Tr::tr("Show answers"),
          Tr::tr("Only on the screen. To print keys, open \"Class and answers\"."), this)),
      m_enlarge(toggleButton(
          Symbol::Enlarge, Tr::tr("Enlarge"),
          Tr::tr("As wide as the window, for reading it through. Ctrl and the wheel zoom further."),
          this)),
      m_messages(new MessageBar(this)), m_slow(new QTimer(this))
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(m_view, 0, 0);
    // At the side, since a page needs the height.
    grid->addLayout(buildControls(), 0, 1);
    grid->addWidget(m_messages, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);

    m_slow->setSingleShot(true);
    connect(m_slow, &QTimer::timeout, this, [this] {
        m_view->setStale(true);
        m_messages->setMessages({{Tone::Done, Tr::tr("Making the sheets…")}});
    });
    connect(m_previous, &QToolButton::clicked, this, [this] { stepPage(-1); });
    connect(m_next, &QToolButton::clicked, this, [this] { stepPage(1); });
    connect(m_number, &QSpinBox::valueChanged, this, [this](int number) { start(number - 1); });
    connect(m_answers, &QToolButton::toggled, this, &Preview::answersToggled);
    connect(m_view, &PageView::zoomWheeled, this, &Preview::stepZoom);
    connect(m_enlarge, &QToolButton::clicked, this,
            [this](bool on) { m_view->setZoom({on ? Zoom::Mode::Width : Zoom::Mode::Page}); });
}

QLayout *Preview::buildControls()
{
    m_number->setObjectName(u"page_number"_s);
    m_number->setAccessibleName(Tr::tr("Page"));
    m_number->setRange(1, 1);
    m_number->setButtonSymbols(QSpinBox::NoButtons);
    m_number->setAlignment(Qt::AlignCenter);
    m_number->setFixedWidth(48);
    m_answers->setObjectName(u"show_answers"_s);
    m_enlarge->setObjectName(u"enlarge"_s);

    auto *column = new QVBoxLayout;
    column->setContentsMargins(4, 6, 4, 6);
    column->setSpacing(4);
    column->addWidget(m_answers);
    column->addWidget(m_enlarge);
    column->addStretch();
    for (QWidget *widget : QWidgetList{m_previous, m_number, m_total, m_next})
        column->addWidget(widget, 0, Qt::AlignHCenter);
    return column;
}

void Preview::setSpec(const Result<JobSpec> &spec, const QString &invitation)
{
    m_pending = spec;
    m_invitation = invitation;
    m_notices.clear();
    start(m_number->value() - 1);
}

void Preview::notify(const Messages &messages)
{
    m_notices = messages;
    m_messages->setMessages(m_notices + m_jobMessages);
}

int Preview::sheet() const
{
    return m_page.sheet == PageRef::cover ? m_job->booklets()[m_page.booklet].sheets.first()
                                          : m_page.sheet;
}

void Preview::showDay(int day)
{
    showFirst([day](const Sheet &sheet) { return sheet.day == day; });
}

void Preview::showEntry(int entry)
{
    if (!m_job)
        return;
    const auto holdsEntry = [entry, day = m_job->sheets()[sheet()].day](const Sheet &other) {
        return other.day >= day && std::ranges::count(other.origins, entry, &Origin::entry) > 0;
    };
    if (m_page.sheet == PageRef::cover || !holdsEntry(m_job->sheets()[m_page.sheet]))
        showFirst(holdsEntry);
}

void Preview::showFirst(const std::function<bool(const Sheet &)> &isWanted)
{
    if (!m_job)
        return;
    const QList<int> &sheets = m_job->booklets()[m_page.booklet].sheets;
    const auto first =
        std::ranges::find_if(sheets, [&](int sheet) { return isWanted(m_job->sheets()[sheet]); });
    const Job job = shownJob(*m_job, m_answers->isChecked());
    if (first != sheets.end()) {
        m_number->setValue(
            1 + counterpart(job, shownLeaves(job, m_answers->isChecked()), {0, *first}));
    }
}

void Preview::stepPage(int steps)
{
    m_number->setValue(m_number->value() + steps);
}

void Preview::stepZoom(int steps)
{
    const double now = m_view->scale();
    const auto isFurther = [=](double scale) { return (scale - now) * steps > 0.01; };
    std::array scales = zoomScales;
    if (steps < 0)
        std::ranges::reverse(scales);
    if (const auto next = std::ranges::find_if(scales, isFurther); next != scales.end()) {
        m_view->setZoom({Zoom::Mode::Scale, *next});
        m_enlarge->setChecked(true);
    }
}

void Preview::toggleAnswers()
{
    m_answers->click();
}

void Preview::answersToggled(bool on)
{
    const auto job = m_job ? std::optional(shownJob(*m_job, on)) : std::nullopt;
    start(job ? counterpart(*job, shownLeaves(*job, on), m_page) : 0);
}

Result<Preview::Shown> Preview::render(const Request &request, const std::stop_token &stop)
{
    if (request.spec && !*request.spec)
        return request.spec->error();
    const auto job = request.spec ? Job::make(**request.spec, {stop}) : Result<Job>(*request.job);
    if (!job)
        return job.error();
    const Job shown = shownJob(*job, request.answers);
    const QList<int> leaves = shownLeaves(shown, request.answers);
    const int count = static_cast<int>(leaves.size());
    const int index = std::clamp(request.index, 0, count - 1);
    const Page page = shown.page(leaves[index]);
    PagePicture picture{toSvg(page), job->leafSize()};
    if (request.fit && !stop.stop_requested())
        picture.paintAt(request.fit->sizeOf(picture.sizeMm), request.fit->pixelRatio);
    return Shown{*job,    shown.leaves()[leaves[index]].firstPage().value_or(PageRef()),
                 index,   count,
                 picture, questionTags(page.drawing)};
}

Preview::Request Preview::requestFor(const std::optional<Result<JobSpec>> &spec, int index) const
{
    return {spec, m_job, m_answers->isChecked(), index,
            m_view->isVisible() ? std::optional(m_view->pageFit()) : std::nullopt};
}

void Preview::prepare(const Result<JobSpec> &spec)
{
    if (isBusy())
        return;
    m_prepared.reset();
    m_isPreparing = true;
    m_worker.start([request = requestFor(spec, m_number->value() - 1)](
                       const std::stop_token &stop) { return render(request, stop); },
                   [this](const Result<Shown> &shown) {
                       m_prepared = shown ? std::make_shared<const Shown>(*shown) : nullptr;
                   });
}

void Preview::showPrepared()
{
    m_pending = m_prepared->job.spec();
    m_notices.clear();
    start(m_number->value() - 1, std::exchange(m_prepared, {}));
}

void Preview::start(int index, const std::shared_ptr<const Shown> &prepared)
{
    if (!m_pending && !m_job)
        return;
    m_prepared.reset();
    m_isPreparing = false;
    m_worker.start(
        [prepared, request = requestFor(m_pending, index)](const std::stop_token &stop) {
            return prepared ? Result<Shown>(*prepared) : render(request, stop);
        },
        [this, newJob = m_pending.has_value()](const Result<Shown> &shown) {
            finish(shown, newJob);
        });
    m_slow->start(patienceMs);
}

void Preview::finish(const Result<Shown> &shown, bool newJob)
{
    m_slow->stop();
    m_pending.reset();
    m_job = shown ? std::optional(shown->job) : std::nullopt;
    m_jobMessages = shown ? warningsOf(m_job->warnings()) : messagesOf(shown.error());
    m_tags = shown ? shown->tags : QList<QuestionTag>();
    if (!m_invitation.isEmpty()) {
        m_jobMessages = {{Tone::Done, m_invitation}};
        m_view->showPage({toSvg({PaperSettings().sizeMm()}), PaperSettings().sizeMm()});
    }
    notify(m_notices);
    m_view->setStale(!shown);
    m_number->setEnabled(m_job.has_value());
    m_previous->setEnabled(shown && shown->index > 0);
    m_next->setEnabled(shown && shown->index + 1 < shown->count);
    m_answers->setEnabled(shown && m_job->keyLeafCount() > 0);
    if (shown) {
        const QSignalBlocker quiet(m_number);
        m_page = shown->page;
        m_number->setMaximum(shown->count);
        m_number->setValue(shown->index + 1);
        m_total->setText(u"/ %1"_s.arg(shown->count));
        m_view->showPage(shown->picture);
    }
    if (newJob)
        Q_EMIT jobChanged();
    Q_EMIT pageShown();
}

} // namespace ws::ui
