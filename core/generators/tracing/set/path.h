// Draws a path that leads one picture to another.
#pragma once

#include "core/generators/tracing/style.h"
#include "core/generators/tracing/task.h"

namespace ws::tracing {

Drawing drawPath(const Task &task, QSizeF area, const Style &style);

/// A path in miniature, within pictureSize, to choose the pattern by.
Drawing pathSample(const Task &task, QSizeF area, const Style &style);

} // namespace ws::tracing
