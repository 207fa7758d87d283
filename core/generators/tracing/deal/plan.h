// Chooses the patterns of each page.
#pragma once

#include "core/base/random.h"
#include "core/generators/tracing/patterns.h"
#include "core/generators/tracing/settings.h"

namespace ws::tracing {

/// The rows of a page from top to bottom, or its one path.
using PagePlan = QList<Pattern>;

/// No pattern comes again until all the others of its kind have had their turn. A number of
/// rows that the teacher has set is planned as one page, however long.
QList<PagePlan> planPages(Settings settings, int rowsPerPage, Random &random);

} // namespace ws::tracing
