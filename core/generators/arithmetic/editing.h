// The form in which the teacher types one problem in the place of another.
#pragma once

#include "core/generators/arithmetic/maths/forms.h"
#include "core/generators/arithmetic/tasks/task.h"
#include "core/generators/generator.h"

namespace ws::arithmetic {

QuestionForm editingFormOf(const Problem &problem);

Result<Problem> editedProblem(const Problem &old, Form form, const QJsonObject &values);

/// Only a word problem has fields.
QuestionForm editingFormOf(const Task &task);

Result<Task> editedTask(const Task &old, const QJsonObject &values);

} // namespace ws::arithmetic
