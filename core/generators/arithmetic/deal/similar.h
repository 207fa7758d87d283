// New problems that are hard in the same way as one that went wrong.
#pragma once

#include "core/generators/arithmetic/deal/pool.h"
#include "core/generators/arithmetic/maths/forms.h"

namespace ws::arithmetic {

/// With the outline and the traps of `model`, and a fact that is not among `taken`. It comes from
/// `makers` if they have one, and is otherwise the model with other digits.
std::optional<Problem> similarProblem(const Problem &model, Form form, const Makers &makers,
                                      const QSet<QString> &taken, Random &random);

} // namespace ws::arithmetic
