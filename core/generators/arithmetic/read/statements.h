// Finding the problems that are more than sums. Each is matched whole or not at all, so that a
// stray colon or unit leaves the sums around it as they are.
#pragma once

#include "core/generators/arithmetic/read/spelling.h"

namespace ws::arithmetic {

/// A line for which this is false holds none.
bool mayHoldStatement(const QString &line);

/// The one that starts at `at`, or nothing.
QString statementAt(const QString &line, qsizetype at);

} // namespace ws::arithmetic
