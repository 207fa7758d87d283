#pragma once

#include "core/lists/office/package.h"
#include "core/lists/tables/table.h"

namespace ws::lists {

/// The body as it prints, with tracked changes accepted. Headers, footers and notes are not read.
Result<Source> readDocx(Package &package, const QString &documentPart, const TextOptions &options);

} // namespace ws::lists
