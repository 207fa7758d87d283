#pragma once

#include <QCoreApplication>

namespace ws::writing {

struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(writing)
};

} // namespace ws::writing
