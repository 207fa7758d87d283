// Keeps a sheet on its page by giving fewer problems, where the teacher has named no count.
#pragma once

#include "core/generators/arithmetic/set/sheet_layout.h"

namespace ws::arithmetic {

/// Makes and sets the sheet. Sections that fit the page lose whole rows, down to one each, rather
/// than start another page, and a warning says so.
Result<SheetLayout> fittedSheet(Settings settings, const Request &request);

} // namespace ws::arithmetic
