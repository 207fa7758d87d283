#pragma once

#include <QCoreApplication>

namespace ws::wordsearch {

struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(wordsearch)
};

} // namespace ws::wordsearch
