// The form in which the teacher types one problem in the place of another.
#pragma once

#include "core/generators/arithmetic/maths/forms.h"
#include "core/generators/generator.h"

namespace ws::arithmetic {

/// It has no fields for a problem with units, which cannot be typed.
QuestionForm editingFormOf(const Problem &problem);

Result<Problem> editedProblem(const Problem &old, Form form, const QJsonObject &values);

} // namespace ws::arithmetic
