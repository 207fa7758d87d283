// The working that a key shows, line by line, as a teacher writes it.
#pragma once

#include "core/generators/arithmetic/maths/problem.h"

namespace ws::arithmetic {

enum class Way {
    InOrder, ///< One operation at a time, by the rules of precedence.
    Short,   ///< 简便计算, where a law allows it.
};

struct WorkLine
{
    Tokens tokens;
    /// What stands before an expression. A whole statement, such as an equation, has none.
    Sign lead = Sign::Equals;
    /// It is the line before with factors cancelled, and is written on to that.
    bool cancels = false;
};

using WorkLines = std::vector<WorkLine>;

/// Expects a problem in Form::Steps or Form::Worked. The last line is the answer.
WorkLines workLinesOf(const Problem &problem, Way way);

} // namespace ws::arithmetic
