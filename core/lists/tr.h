#pragma once

#include <QCoreApplication>

namespace ws::lists {

struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(lists)
};

} // namespace ws::lists
