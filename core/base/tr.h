#pragma once

#include <QCoreApplication>

namespace ws {

/// The translation context of the core library. Where one English word has two meanings, a second
/// argument tells them apart: tr("Easy", "sudoku").
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(core)
};

} // namespace ws
