// Reads the text of Excel workbooks (xlsx) and Word documents (docx).
#pragma once

#include "core/lists/tables/table.h"

namespace ws::lists {

/// A workbook gives a table for each visible sheet. A document is read like pasted text, with a
/// tab between the cells of its tables.
Result<Source> readOfficeFile(const QByteArray &bytes, std::optional<Separator> separator);

} // namespace ws::lists
