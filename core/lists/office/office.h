// Reads what a person sees in an Excel workbook or a Word document, or in one from WPS. A workbook
// gives a table for each sheet that is not hidden.
#pragma once

#include "core/lists/tables/table.h"

namespace ws::lists {

/// xlsx or docx.
Result<Source> readZippedFile(const QByteArray &bytes, const TextOptions &options);

inline Result<Source> readOfficeFile(const QByteArray &bytes, std::optional<Separator> separator)
{
    return readZippedFile(bytes, {.separator = separator});
}

/// xls, from Excel 97 on.
Result<Source> readOldWorkbook(const QByteArray &bytes, const TextOptions &options);

/// The stream of records within such a file.
Result<Source> readWorkbookStream(QByteArrayView stream, const TextOptions &options);

/// Excel 2003's XML spreadsheet.
Result<Source> readXmlWorkbook(const QString &text, const TextOptions &options);

Error damagedFile();

} // namespace ws::lists
