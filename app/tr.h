#pragma once

#include <QCoreApplication>

namespace ws::app {

/// The translation context of the command line.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(app)
};

} // namespace ws::app
