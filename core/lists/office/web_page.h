// Reads HTML, which many school systems save under the name of a workbook.
#pragma once

#include "core/lists/tables/table.h"

namespace ws::lists {

Result<Source> readWebPage(const QString &html, const TextOptions &options);

/// What a browser shows of a fragment, on one line.
QString textOfHtml(const QString &html);

Error unreadableWebPage();

} // namespace ws::lists
