#pragma once

#include "core/lists/office/package.h"
#include "core/lists/tables/table.h"

namespace ws::lists {

Result<Source> readXlsx(Package &package, const QString &workbookPart, const TextOptions &options);

} // namespace ws::lists
