// A job as a Word file: the same pages, with text that can be edited and figures at true size.
#pragma once

#include "core/output/job_pages.h"

namespace ws {

/// Word itself crawls long before this.
constexpr int maxWordPages = 1000;

/// One page to a leaf and one copy, whatever the job asks of the printer.
Result<QByteArray> toWordFile(const Job &job, Part part, const Progress &progress = {});

} // namespace ws
