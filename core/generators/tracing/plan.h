// Chooses the patterns of each page.
#pragma once

#include "core/generators/tracing/patterns.h"
#include "core/generators/tracing/settings.h"

namespace ws::tracing {

/// The rows of a page from top to bottom, or its one path.
using PagePlan = QList<Pattern>;

/// No pattern comes again until all the others of its kind have had their turn.
QList<PagePlan> planPages(const Settings &settings, int rowsPerPage, Random &random);

} // namespace ws::tracing
