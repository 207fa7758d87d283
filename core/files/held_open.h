#pragma once

#include <QString>

namespace ws {

/// Whether another program has the file open, in a way that forbids replacing it.
bool isHeldOpen(const QString &path);

} // namespace ws
