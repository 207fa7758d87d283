#pragma once

#include <QCoreApplication>

namespace ws::maze {

struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(maze)
};

} // namespace ws::maze
