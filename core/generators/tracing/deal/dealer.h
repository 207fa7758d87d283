// Draws all that is left to chance: the patterns, their variations and the routes of paths.
#pragma once

#include "core/generators/generator.h"
#include "core/generators/tracing/settings.h"
#include "core/generators/tracing/task.h"

namespace ws::tracing {

/// `seed` is also its variation.
Task dealTask(const Pattern &pattern, writing::Journey journey, const Style &style,
              const Room &room, Seed seed);

/// Its topic is the pattern; with `again`, which says that the sheet has that already, it is this
/// variation of the pattern.
Question questionOf(const Task &task, bool again);

Questions dealQuestions(Settings settings, const Style &style, const Request &request);

/// A row for a row and a path for a path, if the settings have one. At best it is a new pattern of
/// the same kind, and at worst another variation.
Result<Question> dealAnother(const Settings &settings, const Style &style, const Task &old,
                             const QSet<QString> &taken, const Request &request);

} // namespace ws::tracing
