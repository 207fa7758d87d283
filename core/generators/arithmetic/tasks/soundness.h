#pragma once

#include "core/generators/arithmetic/tasks/task.h"

namespace ws::arithmetic {

/// Takes any values. True if the task can be drawn, and has one right answer.
bool isSound(const Task &task);

} // namespace ws::arithmetic
