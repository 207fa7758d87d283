// Reading a list of problems as a teacher pastes it. Each line is used, taken as a heading, or
// named in a warning.
#pragma once

#include "core/generators/arithmetic/maths/typed.h"
#include "core/generators/arithmetic/read/numbering.h"

#include <functional>

namespace ws::arithmetic {

struct ProblemList
{
    std::vector<Problem> problems; ///< At least one.
    QStringList warnings;
};

/// Says why a sound problem is of no use, if it is not.
using ProblemCheck = std::function<Status(const Problem &)>;

/// Takes any text, and refuses only one that gives no problem.
Result<ProblemList> readProblems(const QString &text,
                                 ListNumbers numbering = ListNumbers::Automatic,
                                 const ProblemCheck &check = {});

} // namespace ws::arithmetic
