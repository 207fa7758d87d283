#pragma once

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace ws::ui::sudoku {

/// The column beside the board: large buttons, the timer, and the place for messages.
/// It only arranges them; PlayView gives them their meaning.
class PlayControls : public QWidget
{
public:
    explicit PlayControls(QWidget *parent = nullptr);

    /// With an `action`, a button below the text offers it.
    void say(const QString &title, const QString &text, const QString &action = {});
    void showTime(int seconds);
    /// Larger for the back of a classroom.
    void setEnlarged(bool enlarged);

    QComboBox *puzzles;
    QCheckBox *showTimer;
    QPushButton *check;
    QPushButton *hint;
    QPushButton *notes;
    QPushButton *erase;
    QPushButton *undo;
    QPushButton *redo;
    QPushButton *restart;
    QPushButton *newPuzzle;
    QPushButton *fullScreen;
    QPushButton *followHint;
    /// Trouble with the saved game, which outlasts the messages.
    QLabel *problem;

private:
    QPushButton *addButton(const QString &name, const QString &text, const QString &keys = {});
    QLabel *addLabel(const QString &name);
    void arrange();

    QLabel *m_time;
    QLabel *m_title;
    QLabel *m_text;
};

/// 4:07, or 1:04:07.
QString clockText(int seconds);

} // namespace ws::ui::sudoku
