#pragma once

#include <QCoreApplication>

namespace ws::tracing {

struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(tracing)
};

} // namespace ws::tracing
