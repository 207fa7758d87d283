#pragma once

#include "core/generators/sudoku/logic/puzzle.h"
#include "core/generators/sudoku/set/symbols.h"
#include "ui/tab_extension.h"

#include <functional>
#include <vector>

namespace ws::ui::sudoku {

class GameScreen;

/// The sudoku tab's Play. It decides which puzzle is on the board: those of the previewed sheet,
/// one after another, but never in place of unfinished work without asking.
class PlayMode : public TabExtension
{
    Q_OBJECT

public:
    explicit PlayMode(QWidget *parent = nullptr);

    QString buttonText() const override;
    void setExercise(const ExercisePtr &exercise, const QJsonObject &values) override;
    void enter() override;

private:
    void readSheet(const ExercisePtr &exercise);
    bool hasWorkToLose() const;
    /// Where the puzzle being played is on the sheet, or -1.
    int indexOnSheet() const;

    void followSheet();
    void start(int index);
    void goToNextPuzzle();
    void afterAsking(const std::function<void()> &replaceGame);
    void listPuzzles();
    void setFullScreen(bool full);

    GameScreen *m_screen;
    std::vector<ws::sudoku::Puzzle> m_puzzles; ///< Those of the sheet.
    ws::sudoku::Symbols m_symbols = ws::sudoku::Symbols::Digits;
    bool m_loaded = false;
    bool m_awaitsSheet = false; ///< The player has agreed to leave the game for the next sheet.
};

} // namespace ws::ui::sudoku
