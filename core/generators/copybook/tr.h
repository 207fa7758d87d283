#pragma once

#include <QCoreApplication>

namespace ws::copybook {

struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(copybook)
};

} // namespace ws::copybook
