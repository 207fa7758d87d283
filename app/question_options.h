// `--replace` and `--remove`.
#pragma once

#include "core/store/worksheet.h"

namespace ws::app {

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
