#include "ui/board/board_window.h"

#include "core/base/literals.h"
#include "core/page/fonts.h"
#include "core/store/mistakes/marking.h"
#include "ui/board/slide_view.h"
#include "ui/tr.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QProgressBar>

namespace ws::ui {

namespace {

constexpr int countdownFrames = 1000;

/// Those who got the sheet, or else the classes that the teacher keeps.
QList<KnownClass> classesFor(const Job &job)
{
    const MistakeBook book;
    KnownClass own;
    for (const Sitter &sitter : sittersOf(job, book))
        own.pupils.append(sitter.record);
    QList<KnownClass> classes = own.pupils.isEmpty() ? knownClasses(book) : QList{own};
    classes.removeIf([](const KnownClass &one) { return one.pupils.isEmpty(); });
    return classes;
}

void setInk(QLabel *label, const QColor &colour)
{
    QPalette colours = label->palette();
    colours.setColor(QPalette::WindowText, colour);
    label->setPalette(colours);
}

} // namespace

BoardWindow::BoardWindow(const Job &job, int sheet, RollCall &rollCall, QWidget *parent)
    : QDialog(parent), m_walk(job.sheets()[sheet].body), m_title(job.title()), m_rollCall(rollCall),
      m_classes(classesFor(job)), m_countdown(1, this), m_heading(plainLabel({}, this)),
      m_call(plainLabel({}, this)), m_timeLeft(new QProgressBar(this)),
      m_view(new SlideView(m_walk, this)), m_position(plainLabel({}, this)),
      m_seconds(new QComboBox(this)), m_class(new QComboBox(this))
{
    setWindowTitle(m_title);
    m_call->setObjectName(u"call"_s);
    m_heading->setWordWrap(true);
    m_timeLeft->setRange(0, countdownFrames);
    m_timeLeft->setTextVisible(false);
    m_timeLeft->setAccessibleName(Tr::tr("Time left"));
    m_countdown.setFrameRange(countdownFrames, 0);
    m_countdown.setEasingCurve(QEasingCurve::Linear);

    // The paper is white in any theme.
    auto *paper = new QWidget(this);
    paper->setPalette(QPalette(Qt::white, Qt::white));
    paper->setAutoFillBackground(true);
    setInk(m_heading, {0x44, 0x44, 0x44});
    setInk(m_call, {0x1a, 0x6f, 0xd4});
    auto *top = new QHBoxLayout;
    top->addWidget(m_heading, 1);
    top->addWidget(m_call);
    auto *content = new QVBoxLayout(paper);
    content->setContentsMargins(24, 8, 24, 8);
    content->addLayout(top);
    content->addWidget(m_view, 1);
    content->addWidget(m_timeLeft);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(paper, 1);
    column->addLayout(buildControls());

    connect(m_view, &SlideView::tapped, this, [this](std::optional<SlideId> question) {
        if (!m_walk.isTogether())
            step([this] { m_walk.forward(); });
        else if (question)
            step([&] { m_walk.tap(*question); });
    });
    connect(&m_countdown, &QTimeLine::frameChanged, m_timeLeft, &QProgressBar::setValue);
    // Queued, since it starts the countdown again.
    connect(&m_countdown, &QTimeLine::finished, this, &BoardWindow::timeIsUp, Qt::QueuedConnection);
    connect(m_seconds, &QComboBox::currentIndexChanged, this, &BoardWindow::restartTimer);
    m_view->setFocus();
    showSlide();
    restartTimer();
}

QAction *BoardWindow::addCommand(const char *name, const QString &text,
                                 const QList<QKeySequence> &keys, const std::function<void()> &act)
{
    auto *action = new QAction(text, this);
    action->setObjectName(QLatin1StringView(name));
    action->setShortcuts(keys);
    action->setToolTip(u"%1 (%2)"_s.arg(text, keys.first().toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, [this, act] { step(act); });
    addAction(action);
    return action;
}

QLayout *BoardWindow::buildControls()
{
    // A clicker sends Page Up and Page Down or the arrows, and its third button B or a full stop.
    QAction *forward = addCommand("forward", Tr::tr("Next step"),
                                  {Qt::Key_Space, Qt::Key_Return, Qt::Key_Enter, Qt::Key_PageDown,
                                   Qt::Key_Right, Qt::Key_Down},
                                  [this] { m_walk.forward(); });
    addCommand("back", {}, {Qt::Key_Backspace, Qt::Key_PageUp, Qt::Key_Left, Qt::Key_Up},
               [this] { m_walk.back(); });
    QAction *previous = addCommand("previous", Tr::tr("Previous", "slide"), {Qt::Key_P},
                                   [this] { m_walk.goTo(m_walk.index() - 1); });
    QAction *next = addCommand("next", Tr::tr("Next", "slide"), {Qt::Key_N},
                               [this] { m_walk.goTo(m_walk.index() + 1); });
    QAction *answers = addCommand("answers", Tr::tr("Show or hide the answers"), {Qt::Key_A},
                                  [this] { m_walk.toggleAll(); });
    m_together = addCommand("together", Tr::tr("All together"), {Qt::Key_T},
                            [this] { m_walk.setTogether(!m_walk.isTogether()); });
    QAction *call = addCommand("call_on", Tr::tr("Call on a pupil"),
                               {Qt::Key_C, Qt::Key_B, Qt::Key_Period}, [this] { callOnPupil(); });
    QAction *leave = addCommand("leave", Tr::tr("Close"), {Qt::Key_Escape}, [this] { reject(); });
    previous->setIcon(icon(Symbol::Left));
    next->setIcon(icon(Symbol::Right));
    m_together->setCheckable(true);
    m_together->setEnabled(m_walk.hasQuestions());
    call->setEnabled(!m_classes.isEmpty());
    if (m_classes.isEmpty())
        call->setToolTip(plainTip(Tr::tr("First add a class list under \"Class and answers\".")));

    m_seconds->setObjectName(u"seconds"_s);
    m_seconds->setAccessibleName(Tr::tr("Timer"));
    m_seconds->addItem(Tr::tr("No timer"), 0);
    for (const int seconds : {2, 3, 5, 8, 10, 15, 20, 30, 60})
        m_seconds->addItem(Tr::tr("%1 s a question").arg(seconds), seconds);
    m_class->setAccessibleName(Tr::tr("Class", "column"));
    for (const KnownClass &one : std::as_const(m_classes))
        m_class->addItem(one.name);
    m_class->setVisible(m_classes.size() > 1);

    auto *row = new QHBoxLayout;
    row->setContentsMargins(8, 4, 8, 4);
    const auto add = [&](const QWidgetList &widgets) {
        for (QWidget *widget : widgets) {
            // Large enough for a finger. The keys stay with the board.
            widget->setMinimumSize(40, 40);
            widget->setFocusPolicy(Qt::NoFocus);
            row->addWidget(widget);
        }
    };
    const auto button = [this](QAction *action) { return actionButton(action, this); };
    m_position->setAlignment(Qt::AlignCenter);
    add({iconButton(previous, this), m_position, iconButton(next, this), button(forward),
         button(answers), button(m_together)});
    row->addStretch();
    add({m_seconds, m_class, button(call), button(leave)});
    return row;
}

void BoardWindow::step(const std::function<void()> &change)
{
    const auto place = [this] { return std::pair(m_walk.isTogether(), m_walk.index()); };
    const auto before = place();
    change();
    if (place() != before) {
        m_call->clear();
        restartTimer();
    }
    showSlide();
}

void BoardWindow::showSlide()
{
    const Slide &slide = m_walk.slide();
    const QString heading = slide.heading.isEmpty() ? m_title : slide.heading;
    m_heading->setText(slide.number > 0
                           ? Tr::tr("Question %1 · %2").arg(QString::number(slide.number), heading)
                           : heading);
    m_position->setText(u"%1 / %2"_s.arg(m_walk.index() + 1).arg(m_walk.count()));
    m_together->setChecked(m_walk.isTogether());
    m_view->update();
}

void BoardWindow::restartTimer()
{
    const auto seconds = m_seconds->currentData().toInt() * m_walk.questions().size();
    m_countdown.stop();
    m_timeLeft->setVisible(seconds > 0);
    if (seconds > 0) {
        m_countdown.setDuration(static_cast<int>(1000 * seconds));
        m_countdown.start();
    }
}

/// The questions go by unanswered. At the end they stand together, to be checked.
void BoardWindow::timeIsUp()
{
    if (m_walk.index() + 1 < m_walk.count()) {
        step([this] { m_walk.goTo(m_walk.index() + 1); });
        return;
    }
    m_seconds->setCurrentIndex(0);
    m_walk.setTogether(true);
    m_walk.goTo(0);
    showSlide();
    m_call->setText(Tr::tr("Time is up"));
}

void BoardWindow::callOnPupil()
{
    QStringList names;
    for (const PupilRecord &record : m_classes.at(m_class->currentIndex()).pupils)
        names.append(record.label());
    m_call->setText(m_rollCall.next(names));
}

void BoardWindow::resizeEvent(QResizeEvent *event)
{
    QFont font({familyName(Face::Latin), familyName(Face::Chinese)});
    font.setPixelSize(std::max(12, height() / 24));
    m_heading->setFont(font);
    font.setPixelSize(std::max(12, height() / 12));
    m_call->setFont(font);
    // So that the question does not jump when a name appears.
    m_call->setFixedHeight(QFontMetrics(font).height());
    QDialog::resizeEvent(event);
}

} // namespace ws::ui
