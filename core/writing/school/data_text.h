// What the files of resources/data/school have in common.
#pragma once

#include "core/base/result.h"

namespace ws::school {

/// A data file without its comments. Each line ends in \n, whatever the system.
Result<QString> readDataText(const QString &relativePath);

} // namespace ws::school
