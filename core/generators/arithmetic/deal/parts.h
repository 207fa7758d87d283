// From settings to the problems of each part. Nothing here knows of pages.
#pragma once

#include "core/generators/arithmetic/deal/pool.h"
#include "core/generators/arithmetic/part.h"
#include "core/generators/generator.h"

namespace ws::arithmetic {

struct DealtParts
{
    Parts parts; ///< One for each of Settings::parts.
    QStringList warnings;
};

Result<DealtParts> dealParts(const Settings &settings, const Request &request);

/// None for typed problems, or for a skill of tasks.
Makers makersOf(const PartSettings &settings, Form form);
/// Expects a skill of tasks.
TaskMakers taskMakersOf(const PartSettings &settings, const Request &request);

/// A problem by the part's rules whose fact is not among `taken`, with the signs of `old` if one
/// is left.
Result<Problem> anotherProblem(const PartSettings &settings, const Problem &old,
                               const QSet<QString> &taken, Seed seed);

/// One whose fact is not among `taken`, and of the same sort as `old` if one is left.
Result<Task> anotherTask(const TaskMakers &makers, const Task &old, const QSet<QString> &taken,
                         Seed seed);

/// A problem to show solved, which is none of the part's own while there is another.
std::optional<Problem> exampleFor(const PartProblems &part, const PartSettings &settings);

/// The refusal of a typed problem that is not in the part's form.
Error wrongForm(Form form);

} // namespace ws::arithmetic
