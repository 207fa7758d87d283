#include "ui/sudoku/play_controls.h"

#include "core/base/literals.h"
#include "ui/tr.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace ws::ui::sudoku {
namespace {

QFont scaledFont(double scale, QFont::Weight weight = QFont::Normal)
{
    QFont font = QApplication::font();
    font.setPointSizeF(std::max(font.pointSizeF(), 10.0) * scale);
    font.setWeight(weight);
    return font;
}

QString keysOf(QKeySequence::StandardKey key)
{
    return QKeySequence(key).toString(QKeySequence::NativeText);
}

} // namespace

PlayControls::PlayControls(QWidget *parent)
    : QWidget(parent), puzzles(new QComboBox(this)),
      showTimer(new QCheckBox(Tr::tr("Timer"), this)),
      check(addButton(u"check"_s, Tr::tr("Check"))),
      hint(addButton(u"hint"_s, Tr::tr("Hint"), u"?"_s)),
      notes(addButton(u"notes"_s, Tr::tr("Notes"), u"N"_s)),
      erase(addButton(u"erase"_s, Tr::tr("Erase"), keysOf(QKeySequence::Delete))),
      undo(addButton(u"undo"_s, Tr::tr("Undo"), keysOf(QKeySequence::Undo))),
      redo(addButton(u"redo"_s, Tr::tr("Redo", "sudoku"), keysOf(QKeySequence::Redo))),
      restart(addButton(u"restart"_s, Tr::tr("Restart"))),
      newPuzzle(addButton(u"newPuzzle"_s, Tr::tr("New puzzle"))),
      fullScreen(addButton(u"fullScreen"_s, Tr::tr("Full screen"), u"F11"_s)),
      followHint(addButton(u"followHint"_s, Tr::tr("Hint"))), problem(addLabel(u"playProblem"_s)),
      m_time(addLabel(u"playTime"_s)), m_title(addLabel(u"playTitle"_s)),
      m_text(addLabel(u"playText"_s))
{
    puzzles->setObjectName(u"puzzles"_s);
    puzzles->setAccessibleName(Tr::tr("The puzzles of the sheet"));
    showTimer->setObjectName(u"showTimer"_s);
    showTimer->setChecked(true);
    connect(showTimer, &QCheckBox::toggled, m_time, &QWidget::setVisible);
    notes->setCheckable(true);
    fullScreen->setCheckable(true);
    followHint->hide();
    problem->hide();
    arrange();
    setEnlarged(false);
}

QPushButton *PlayControls::addButton(const QString &name, const QString &text, const QString &keys)
{
    auto *button = new QPushButton(text, this);
    button->setObjectName(name);
    // After a tap, typing still goes to the board.
    button->setFocusPolicy(Qt::TabFocus);
    if (!keys.isEmpty())
        button->setToolTip(Tr::tr("Key: %1").arg(keys));
    return button;
}

QLabel *PlayControls::addLabel(const QString &name)
{
    auto *label = new QLabel(this);
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

void PlayControls::arrange()
{
    // A long hint scrolls, so that it never resizes the window.
    auto *message = new QWidget;
    auto *lines = new QVBoxLayout(message);
    for (QLabel *label : {m_title, m_text, problem})
        lines->addWidget(label);
    lines->addStretch();
    auto *scroller = new QScrollArea;
    scroller->setWidget(message);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);

    auto *heading = new QHBoxLayout;
    heading->addWidget(puzzles, 1);
    heading->addWidget(showTimer);
    heading->addWidget(m_time);

    auto *buttons = new QGridLayout;
    for (int place = 0; QPushButton * button :
                        {check, hint, notes, undo, redo, erase, restart, newPuzzle, fullScreen}) {
        buttons->addWidget(button, place / 3, place % 3);
        buttons->setColumnStretch(place++ % 3, 1);
    }

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(0, 6, 0, 6);
    column->addLayout(heading);
    column->addLayout(buttons);
    column->addWidget(scroller, 1);
    column->addWidget(followHint);
}

void PlayControls::setEnlarged(bool enlarged)
{
    const double scale = enlarged ? 1.35 : 1;
    setFixedWidth(qRound(380 * scale));
    setFont(scaledFont(1.15 * scale));
    m_title->setFont(scaledFont(1.45 * scale, QFont::Bold));
    m_text->setFont(scaledFont(1.3 * scale));
    m_time->setMinimumWidth(fontMetrics().horizontalAdvance(u"00:00"_s));
    puzzles->setMinimumHeight(qRound(40 * scale));
    for (QPushButton *button : findChildren<QPushButton *>())
        button->setMinimumHeight(qRound(48 * scale));
}

void PlayControls::say(const QString &title, const QString &text, const QString &action)
{
    m_title->setText(title);
    m_title->setVisible(!title.isEmpty());
    m_text->setText(text);
    if (!action.isEmpty())
        followHint->setText(action);
    followHint->setVisible(!action.isEmpty());
}

void PlayControls::showTime(int seconds)
{
    m_time->setText(clockText(seconds));
}

QString clockText(int seconds)
{
    const auto twoDigits = [](int value) { return u"%1"_s.arg(value, 2, 10, QChar(u'0')); };
    const int minutes = seconds / 60;
    if (minutes < 60)
        return u"%1:%2"_s.arg(QString::number(minutes), twoDigits(seconds % 60));
    return u"%1:%2:%3"_s.arg(QString::number(minutes / 60), twoDigits(minutes % 60),
                             twoDigits(seconds % 60));
}

} // namespace ws::ui::sudoku
