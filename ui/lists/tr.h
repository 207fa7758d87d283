#pragma once

#include <QCoreApplication>

namespace ws::ui::lists {

struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(ui_lists)
};

} // namespace ws::ui::lists
