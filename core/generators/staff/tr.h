#pragma once

#include <QCoreApplication>

namespace ws::staff {

struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(staff)
};

} // namespace ws::staff
