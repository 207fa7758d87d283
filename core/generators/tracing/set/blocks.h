// A block for each row and path.
#pragma once

#include "core/generators/generator.h"
#include "core/generators/tracing/style.h"
#include "core/generators/tracing/task.h"

namespace ws::tracing {

Result<Setting> setTasks(const QList<Task> &tasks, const Style &style, const Room &room);

} // namespace ws::tracing
