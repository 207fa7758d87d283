// Writing an expression by its shape, so that a maker reads like the book's formula.
#pragma once

#include "core/generators/arithmetic/maths/problem.h"

namespace ws::arithmetic {

/// In `shape`, such as `a·(x−b)`, the letters from a stand for `numbers` in their order, x for the
/// unknown, and · for a × that is not written.
Tokens shaped(QStringView shape, const std::vector<Number> &numbers, const Number &x = {});

/// The expression with its result blank. None unless a pupil can work it out.
std::optional<Problem> calculation(const Tokens &expression);

} // namespace ws::arithmetic
