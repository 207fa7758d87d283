// A problem as files hold it: a word for each token, and a ? before each blank.
//
//     7 + ?8 = 15      17 ÷ 5 = ?3 …… ?2      1_1/2 ?> 3/4      3 m = ?300 cm
//     3 · ?x=5 = 15    2.996 ≈0.01 ?3.00      7.5 ÷ 0.9 = ?25/3…
//
// Unlike typed text it holds the answers, so that no later change of the solver can alter a key.
#pragma once

#include "core/generators/arithmetic/maths/problem.h"

namespace ws::arithmetic {

QString savedText(const Problem &problem);

/// Takes any text. None unless the problem is sound.
std::optional<Problem> readSaved(QStringView text);

} // namespace ws::arithmetic
