#pragma once

#include <QCoreApplication>

namespace ws::hanzi {

struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(hanzi)
};

} // namespace ws::hanzi
