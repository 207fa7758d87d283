// Word problems, from the patterns in the data folder. docs/generators/arithmetic.md has the
// format.
#pragma once

#include "core/generators/arithmetic/deal/pool.h"

namespace ws::arithmetic {

/// One maker for each pattern of the skill in the current language; none if the file is missing.
/// With fewer than two `names`, the file's own are used.
TaskMakers stories(const QString &skill, QStringList names);

} // namespace ws::arithmetic
