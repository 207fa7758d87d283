#pragma once

#include <QCoreApplication>

namespace ws {

/// The translation context of the library's shared parts. Each generator has one of its own.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(core)
};

} // namespace ws
