#pragma once

#include "core/base/random.h"
#include "core/generators/tracing/task.h"

namespace ws::tracing {

/// A walk that leaves the top left square to the right, and most often ends in the lowest row.
Walk tangledWalk(QSize grid, Random &random);

} // namespace ws::tracing
