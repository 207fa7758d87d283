#pragma once

#include <QCoreApplication>

namespace ws::ui {

/// The translation context of the window.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(ui)
};

} // namespace ws::ui
