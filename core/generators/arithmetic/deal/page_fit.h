// How many problems a part gets where the teacher has named no count.
#pragma once

#include "core/generators/arithmetic/deal/parts.h"
#include "core/generators/generator.h"

namespace ws::arithmetic {

/// Parts that fit the page lose whole rows, down to one each, rather than start another page, and
/// a warning says so. On a mixed page they take a modest share instead.
Result<DealtParts> fittedParts(Settings settings, const Request &request);

/// With counts and type cut down, so that all the parts take about a third of a page.
Settings cutForMixedPage(Settings settings);

} // namespace ws::arithmetic
