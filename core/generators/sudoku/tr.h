#pragma once

#include <QCoreApplication>

namespace ws::sudoku {

struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(sudoku)
};

} // namespace ws::sudoku
