// Reading the problems that a teacher types or pastes, and working out their answers.
#pragma once

#include "core/base/result.h"
#include "core/generators/arithmetic/maths/problem.h"

namespace ws::arithmetic {

struct TypedProblem
{
    Problem problem;
    int line = 0; ///< Counted from 1.
    QString source;
};

/// One problem with nothing around it.
Result<Problem> parseProblem(const QString &source);

/// One problem a line, or several with semicolons between. Unlike readProblems() it guesses
/// nothing, and refuses at the first line that has no single answer.
Result<std::vector<TypedProblem>> parseProblems(const QString &text);

/// The same for a text that must hold exactly one, so its refusals name no line.
Result<Problem> parseOneProblem(const QString &text);

/// The problem as a teacher would type it, without its answers.
QString typedText(const Problem &problem);

/// The refusal of a text that holds half a surrogate pair.
Error damagedText();

} // namespace ws::arithmetic
