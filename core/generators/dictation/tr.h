#pragma once

#include <QCoreApplication>

namespace ws::dictation {

struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(dictation)
};

} // namespace ws::dictation
