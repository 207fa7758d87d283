#include "ui/window/job_tab.h"

#include "ui/questions/question_tools.h"
#include "ui/readings/checking.h"
#include "ui/tr.h"
#include "ui/widgets/accent_button.h"
#include "ui/widgets/controls.h"
#include "ui/window/actions.h"

#include <QBoxLayout>
#include <QMenu>
#include <QScrollArea>
#include <QSplitter>
#include <QStackedWidget>

namespace ws::ui {

namespace {

constexpr int panelWidth = 390;

/// The next sheet or question is made ahead once the typing pauses, if it is a small job.
constexpr int prepareDelayMs = 80;
constexpr qsizetype mostPreparedSheets = 50;

QWidget *rule(QWidget *parent)
{
    auto *line = new QWidget(parent);
    line->setFixedHeight(1);
    line->setBackgroundRole(QPalette::Mid);
    line->setAutoFillBackground(true);
    return line;
}

} // namespace

QWidget *scrolled(QWidget *form, QWidget *parent)
{
    auto *panel = new QScrollArea(parent);
    auto *content = new QWidget(panel);
    auto *padding = new QVBoxLayout(content);
    padding->setContentsMargins(12, 10, 12, 8);
    padding->addWidget(form);
    padding->addStretch();
    panel->setWidget(content);
    panel->setWidgetResizable(true);
    panel->setFrameShape(QFrame::NoFrame);
    panel->setFocusPolicy(Qt::NoFocus);
    panel->setAccessibleName(Tr::tr("Settings"));
    return panel;
}

JobTab::JobTab(Document &document, Fields fields, const Actions &actions, QWidget *parent)
    : QWidget(parent), m_document(document), m_buttons(new QHBoxLayout),
      m_stack(new QStackedWidget(this)), m_splitter(new QSplitter(m_stack)),
      m_form(new SettingsForm(std::move(fields), this)), m_preview(new Preview(m_splitter)),
      m_tools(new QuestionTools(document, *m_preview))
{
    m_buttons->setContentsMargins(12, 6, 8, 6);
    m_buttons->setSpacing(6);
    m_buttons->addWidget(new AccentButton(actions.newSheet, AccentButton::Weight::Tinted, this));
    m_buttons->addWidget(new AccentButton(actions.print, AccentButton::Weight::Filled, this));
    QToolButton *exports = actionButton(actions.exports->menuAction(), this);
    exports->setPopupMode(QToolButton::InstantPopup);
    m_buttons->addWidget(exports);
    m_buttons->addStretch(1);
    for (QAction *action : {actions.undo, actions.redo})
        m_buttons->addWidget(iconButton(action, this));
    for (QAction *action : {actions.save, actions.board})
        addLesserButton(action);
    m_splitter->setHandleWidth(3);
    m_stack->addWidget(m_splitter);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(m_buttons);
    column->addWidget(rule(this));
    column->addWidget(m_stack, 1);

    connect(m_form, &SettingsForm::edited, this,
            [this] { m_document.setValues(m_form->values()); });
    connect(&document, &Document::changed, this, &JobTab::documentChanged);
    connect(readings::RememberedReadings::instance(), &readings::RememberedReadings::changed,
            &document, &Document::refresh, Qt::UniqueConnection); // Both outlive this tab.
    connect(&document, &Document::questionsLost, this, [this] {
        m_preview->notify(warningsOf({Tr::tr("This change needed new questions. Undo brings back "
                                             "the ones that you had.")}));
    });
    connect(&document, &Document::sheetsCut, this, [this] {
        m_preview->notify(warningsOf({Tr::tr("Each sheet was cut down to a share of a page. Undo "
                                             "brings back the whole sheets.")}));
    });
    connect(m_stack, &QStackedWidget::currentChanged, this, &JobTab::changed);
    connect(m_preview, &Preview::jobChanged, this, &JobTab::changed);
    m_prepareSoon.setSingleShot(true);
    m_prepareSoon.setInterval(prepareDelayMs);
    connect(m_preview, &Preview::pageShown, &m_prepareSoon, qOverload<>(&QTimer::start));
    connect(&m_prepareSoon, &QTimer::timeout, this, &JobTab::prepareNext);
    connect(m_tools, &QuestionTools::chosenChanged, &m_prepareSoon, qOverload<>(&QTimer::start));
    connect(m_tools, &QuestionTools::foreseen, this, &JobTab::prepare);
    // Queued, since what waits may open a dialog.
    const auto goOn = [this] {
        if (m_waiting)
            withJob(std::exchange(m_waiting, {}));
    };
    connect(m_preview, &Preview::jobChanged, this, goOn, Qt::QueuedConnection);
    connect(m_tools, &QuestionTools::ended, this, goOn, Qt::QueuedConnection);
}

void JobTab::addLesserButton(QAction *action)
{
    QToolButton *button = actionButton(action, this);
    button->setMinimumWidth(button->minimumHeight());
    m_buttons->addWidget(button);
    m_lesserButtons.append(button);
}

void JobTab::resizeEvent(QResizeEvent *event)
{
    QWidget::resizeEvent(event);
    for (QToolButton *button : std::as_const(m_lesserButtons))
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    if (m_buttons->sizeHint().width() <= width())
        return;
    for (QToolButton *button : std::as_const(m_lesserButtons))
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
}

void JobTab::start(QWidget *panel)
{
    m_splitter->insertWidget(0, panel);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setStretchFactor(1, 1);
    m_splitter->setSizes({panelWidth, 1});
    documentChanged();
    updatePreview();
    orderTabStops(this);
}

bool JobTab::isBusy() const
{
    return m_preview->isBusy() || m_tools->isBusy() || m_waiting != nullptr;
}

bool JobTab::showsSheet() const
{
    return m_stack->currentIndex() == 0;
}

void JobTab::withJob(std::function<void(const Job &)> use)
{
    updatePreview();
    if (!m_preview->isCurrent() || m_tools->isBusy())
        m_waiting = std::move(use);
    else if (const std::optional<Job> job = m_preview->job())
        use(*job);
}

void JobTab::documentChanged()
{
    // A form may correct what it is given, and so come back here.
    if (std::exchange(m_showing, true))
        return;
    m_document.setAmending(true);
    m_form->setValues(m_document.values());
    showDocument();
    m_document.setAmending(false);
    m_showing = false;
    // A workbook that is added to from another tab can wait until it is looked at.
    if (isVisible() || !m_document.book())
        updatePreview();
    Q_EMIT changed();
}

void JobTab::updatePreview()
{
    if (std::exchange(m_previewed, m_document.revision()) == m_document.revision())
        return;
    const auto foreseen = std::exchange(m_foreseen, {});
    if (foreseen && m_preview->hasPrepared()
        && foreseen->dealings == m_document.worksheet().dealings
        && foreseen->values == m_document.values())
        m_preview->showPrepared();
    else
        m_preview->setSpec(makeSpec(m_document.worksheet()), invitation());
}

void JobTab::prepare(const Dealings &dealings)
{
    const auto &job = m_preview->job();
    if (!isVisible() || m_preview->isBusy() || !job || job->sheets().size() > mostPreparedSheets)
        return;
    m_foreseen = {dealings, m_document.values()};
    m_preview->prepare(makeSpec(Worksheet{m_document.worksheet().recipe, dealings}));
}

void JobTab::prepareNext()
{
    m_prepareSoon.stop();
    if (!m_tools->foreseeAnother())
        prepare(m_document.renewed().dealings);
}

void JobTab::newSheet()
{
    m_document.renew();
}

void JobTab::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    updatePreview();
}

} // namespace ws::ui
