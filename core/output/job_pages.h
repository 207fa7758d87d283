// Which leaves of a job go to the printer or into a file, and in what order.
#pragma once

#include "core/job/job.h"
#include "core/output/printing.h"

namespace ws {

enum class Part { Sheets, Keys, Both };

struct PrintRun
{
    Part part = Part::Sheets;
    int copies = 1; ///< Of the sheets.
    bool twoSided = false;
    QPageRanges range; ///< Among the leaves of `part`, before copies and blank backs are added.
    int keyCopies = 1;
    Turn turn = Turn::Book;
};

/// What the job's own settings ask for.
PrintRun runOf(const Job &job);

/// Indexes into the job's leaves.
QList<int> leavesOf(const Job &job, Part part);

/// Refuses a run that is empty or past maxPages.
Result<PageSource> pagesOf(const Job &job, const PrintRun &run);

} // namespace ws
