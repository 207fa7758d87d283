#pragma once

#include <QCoreApplication>

namespace ws::arithmetic {

struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(arithmetic)
};

} // namespace ws::arithmetic
