// Telling from a typed problem with ≈ how far the teacher wants it rounded.
#pragma once

#include "core/base/result.h"
#include "core/generators/arithmetic/maths/problem.h"

namespace ws::arithmetic {

/// What follows the ≈ of a typed problem.
struct RoundingNote
{
    QString rest;                ///< The problem without the note.
    std::optional<Number> place; ///< From `(0.01)`, `(保留两位小数)` or `(nearest 100)`.
    int answerPlaces = 0;        ///< Of a written answer, with its zeros.
};

RoundingNote roundingNoteIn(const QString &source);

/// Without a note a written answer shows the place. Without either, a result of many places is
/// rounded to two, and any other calculation is estimated.
Result<Problem> typedApproximation(Problem problem, const RoundingNote &note);

} // namespace ws::arithmetic
