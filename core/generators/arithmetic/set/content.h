// The problems as JSON output gives them.
#pragma once

#include "core/generators/arithmetic/part.h"

namespace ws::arithmetic {

void appendContent(QJsonArray &problems, const PartProblems &part);

} // namespace ws::arithmetic
