// Bringing in a text from a file or a word list.
#pragma once

#include "core/files/encoding.h"
#include "core/lists/words/entry.h"

namespace ws::copybook {

struct ImportedText
{
    QString text;
    QStringList warnings;
};

/// A text file as it is, or the terms of a spreadsheet (xlsx, csv, tsv).
Result<ImportedText> importText(const InputFile &file);

/// The ticked terms, one a line. Where the list's own pinyin differs from the program's, it is
/// kept.
QString textOfEntries(const lists::Entries &entries);

} // namespace ws::copybook
