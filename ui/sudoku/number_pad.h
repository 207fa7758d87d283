#pragma once

#include "ui/sudoku/symbol_painter.h"

#include <QWidget>

class QGridLayout;
class QToolButton;

namespace ws::ui::sudoku {

/// Pops up beside a cell. It is a child of the board and no window of its own, so the keyboard
/// stays with the board, and one tap is enough to go on to another cell.
class NumberPad : public QWidget
{
    Q_OBJECT

public:
    explicit NumberPad(QWidget *board);

    /// Opens on a diagonal from `cell`, so that its row and column stay in view.
    void openBeside(const QRectF &cell, const Geometry &grid, Symbols symbols);
    void setNoting(bool noting);

Q_SIGNALS:
    void digitChosen(int digit);
    void eraseChosen();
    void notingChosen(bool noting);

private:
    QToolButton *addKey(const QString &name);

    QGridLayout *m_digitLayout;
    PerDigit<QToolButton *> m_digits{};
    QToolButton *m_notes;
    QToolButton *m_erase;
};

} // namespace ws::ui::sudoku
