// What Word files and web pages have in common: paragraphs and tables, whose cells hold more of
// both.
#pragma once

#include "core/lists/office/grid.h"

#include <vector>

namespace ws::lists {

struct DocumentCell;

/// A table if it has cells, and otherwise a paragraph.
struct DocumentPart
{
    QString text;
    std::vector<DocumentCell> cells;
};

using DocumentParts = std::vector<DocumentPart>;

struct DocumentCell
{
    CellRange place;
    DocumentParts content;
    bool isHidden = false; ///< With its whole row.
};

/// `base`, with its pinyin in brackets after it. Any other reading above a text is left out.
QString withRuby(const QString &base, const QString &reading);

/// The lines of all the paragraphs.
QString textOfParts(const DocumentParts &parts);

/// Adds a table for each of the document's, and one for each run of paragraphs, which are read like
/// pasted text. A table that only frames other tables gives way to what it holds.
Status addDocument(TableBuilder &builder, const DocumentParts &parts,
                   std::optional<Separator> separator);

} // namespace ws::lists
