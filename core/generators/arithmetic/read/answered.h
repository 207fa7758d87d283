// A sum that may come with an answer, which may be a child's and wrong.
#pragma once

#include "core/base/result.h"
#include "core/generators/arithmetic/maths/problem.h"

namespace ws::arithmetic {

struct Answered
{
    Problem problem; ///< Always with the right answer.
    bool wasWrong = false;
    bool hadWorking = false; ///< Steps between the sum and its answer were dropped.
};

/// The answer is a number alone in brackets, the result after `=`, or else the relation.
Result<Answered> parseAnswered(const QString &text);

} // namespace ws::arithmetic
