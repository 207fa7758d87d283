#include "ui/sudoku/play_mode.h"

#include "core/generators/composition.h"
#include "core/generators/sudoku/question.h"
#include "core/generators/sudoku/settings.h"
#include "ui/sudoku/game_screen.h"
#include "ui/sudoku/play_controls.h"
#include "ui/tr.h"

#include <QComboBox>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>
#include <QVBoxLayout>

#include <algorithm>

namespace ws::ui::sudoku {

PlayMode::PlayMode(QWidget *parent) : TabExtension(parent), m_screen(new GameScreen(this))
{
    auto *whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(m_screen);

    const PlayControls &controls = m_screen->controls();
    connect(controls.newPuzzle, &QPushButton::clicked, this,
            [this] { afterAsking([this] { goToNextPuzzle(); }); });
    connect(controls.puzzles, &QComboBox::activated, this, [this](int index) {
        m_screen->controls().puzzles->setCurrentIndex(indexOnSheet());
        if (index != indexOnSheet())
            afterAsking([this, index] { start(index); });
    });
    connect(controls.fullScreen, &QPushButton::toggled, this, &PlayMode::setFullScreen);
    connect(m_screen, &GameScreen::moved, this, [this] { m_awaitsSheet = false; });
}

QString PlayMode::buttonText() const
{
    return Tr::tr("Play");
}

void PlayMode::setExercise(const ExercisePtr &exercise, const QJsonObject & /*values*/)
{
    readSheet(exercise);
    if (m_puzzles.empty() || !std::exchange(m_awaitsSheet, false)) {
        if (m_loaded && isVisible())
            followSheet();
    } else if (m_puzzles.size() == 1 && indexOnSheet() == 0) {
        m_screen->controls().say({}, Tr::tr("The sheet has only this puzzle. For new ones, go back "
                                            "to it and empty \"Your own puzzles\"."));
    } else {
        start(0);
    }
}

void PlayMode::enter()
{
    if (!std::exchange(m_loaded, true))
        m_screen->load();
    followSheet();
    m_screen->setFocus();
}

void PlayMode::readSheet(const ExercisePtr &exercise)
{
    m_puzzles.clear();
    const auto body = std::dynamic_pointer_cast<const Composition>(exercise);
    if (!body || body->sections().isEmpty())
        return;
    const Section &section = body->sections().first();
    if (auto puzzles = ws::sudoku::puzzlesOf(section.dealt.questions)) {
        m_puzzles = std::move(*puzzles);
        m_symbols = ws::sudoku::schema().read(section.values).symbols;
    }
}

bool PlayMode::hasWorkToLose() const
{
    return m_screen->current() && m_screen->current()->game.hasWorkToLose();
}

int PlayMode::indexOnSheet() const
{
    if (!m_screen->current())
        return -1;
    const auto found = std::ranges::find(m_puzzles, m_screen->current()->game.puzzle());
    return found == m_puzzles.end() ? -1 : static_cast<int>(found - m_puzzles.begin());
}

void PlayMode::followSheet()
{
    if (indexOnSheet() >= 0) {
        m_screen->setSymbols(m_symbols);
    } else if (hasWorkToLose()) {
        m_screen->controls().say(Tr::tr("Your unfinished game"),
                                 Tr::tr("Carry on, or press New puzzle for the one on the sheet."));
    } else {
        start(0);
    }
    listPuzzles();
}

void PlayMode::start(int index)
{
    if (index >= std::ssize(m_puzzles))
        return;
    m_screen->start(m_puzzles[index], m_symbols);
    listPuzzles();
    m_screen->setFocus();
}

void PlayMode::goToNextPuzzle()
{
    if (const int next = indexOnSheet() + 1; next < std::ssize(m_puzzles)) {
        start(next);
        return;
    }
    m_awaitsSheet = true;
    Q_EMIT newExerciseRequested();
}

void PlayMode::afterAsking(const std::function<void()> &replaceGame)
{
    if (!hasWorkToLose()) {
        replaceGame();
        return;
    }
    auto *question = new QMessageBox(
        QMessageBox::Question, Tr::tr("New puzzle"),
        Tr::tr("This puzzle is not finished. Leave it, and lose what you have filled in?"),
        QMessageBox::NoButton, m_screen);
    question->setAttribute(Qt::WA_DeleteOnClose);
    const QPushButton *leave = question->addButton(Tr::tr("New puzzle"), QMessageBox::AcceptRole);
    question->setDefaultButton(
        question->addButton(Tr::tr("Keep playing"), QMessageBox::RejectRole));
    connect(leave, &QPushButton::clicked, this, replaceGame);
    question->open();
}

void PlayMode::listPuzzles()
{
    QComboBox &list = *m_screen->controls().puzzles;
    list.clear();
    for (int index = 0; index < std::ssize(m_puzzles); ++index) {
        list.addItem(Tr::tr("Puzzle %1 · %2")
                         .arg(QString::number(index + 1), levelName(m_puzzles[index].level)));
    }
    if (m_screen->current()) {
        list.setPlaceholderText(
            Tr::tr("Saved game · %1").arg(levelName(m_screen->current()->game.puzzle().level)));
    }
    list.setCurrentIndex(indexOnSheet());
}

void PlayMode::setFullScreen(bool full)
{
    m_screen->controls().setEnlarged(full);
    if (full) {
        layout()->removeWidget(m_screen);
        m_screen->setWindowFlag(Qt::Window);
        m_screen->setGeometry(screen()->geometry());
        m_screen->showFullScreen();
    } else {
        m_screen->setWindowState(Qt::WindowNoState);
        m_screen->setWindowFlag(Qt::Window, false);
        layout()->addWidget(m_screen);
        m_screen->show();
    }
    m_screen->activateWindow();
    m_screen->setFocus();
}

} // namespace ws::ui::sudoku
