// `--replace` and `--remove`.
#pragma once

#include "core/store/worksheet.h"

#include <set>

namespace ws::app {

/// From the last, so that removing one moves none that is still to come.
using Numbers = std::set<int, std::greater<>>;

/// Reads `3,7` for `option`.
Result<Numbers> numbersIn(const QStringList &lists, const QString &option);

/// As they were typed: each is numbers with commas between.
struct QuestionOptions
{
    QStringList replace;
    QStringList remove;
};

/// The job, with those questions of its first sheet changed. All numbers count in the sheet as it
/// was.
Result<Job> editedJob(Worksheet worksheet, const QuestionOptions &options, Seed seed,
                      Purpose purpose);

} // namespace ws::app
