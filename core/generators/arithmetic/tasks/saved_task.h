// A task as files hold it: {"kind": "clock", "ask": "read", "hour": 3, "minute": 30}.
#pragma once

#include "core/generators/arithmetic/tasks/task.h"

#include <QJsonObject>

namespace ws::arithmetic {

QJsonObject savedTask(Task task);

/// Takes any object. None unless the task is sound.
std::optional<Task> readTask(const QJsonObject &json);

} // namespace ws::arithmetic
