#pragma once

#include <QCoreApplication>

namespace ws::ui::sudoku {

struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(ui_sudoku)
};

} // namespace ws::ui::sudoku
