#pragma once

#include <QCoreApplication>

namespace ws::ui::readings {

struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(readings)
};

} // namespace ws::ui::readings
