#include "core/lists/office/document.h"

#include "core/base/literals.h"
#include "core/lists/tables/delimited.h"
#include "core/lists/tables/patterns.h"
#include "core/writing/hanzi/syllable.h"

#include <algorithm>

namespace ws::lists {

namespace {

bool hasColumns(const DocumentPart &part)
{
    return std::ranges::any_of(part.cells, [](const DocumentCell &cell) {
        return cell.place.left > 0 || std::ranges::any_of(cell.content, hasColumns);
    });
}

bool isFrame(const DocumentPart &table)
{
    return table.cells.size() == 1
           || std::ranges::any_of(table.cells, [](const DocumentCell &cell) {
                  return std::ranges::any_of(cell.content, hasColumns);
              });
}

class DocumentWalker
{
public:
    DocumentWalker(TableBuilder &builder, std::optional<Separator> separator)
        : m_builder(builder), m_separator(separator)
    {
    }

    Status add(const DocumentParts &parts)
    {
        for (const DocumentPart &part : parts) {
            if (part.cells.empty())
                m_paragraphs += part.text + u'\n';
            else if (Status added = isFrame(part) ? addFramed(part) : addTable(part); !added)
                return added;
        }
        return {};
    }

    Status endParagraphs()
    {
        // In a paragraph, tabs only move the text along.
        static const auto indent = pattern(uR"((?m)^[ \t]*\t)");
        static const auto tabs = pattern(uR"(\t[ \t]*\t)");
        const QString text =
            normalisedText(std::exchange(m_paragraphs, {})).remove(indent).replace(tabs, u"\t"_s);
        const int firstLine = m_lineCount + 1;
        m_lineCount += static_cast<int>(text.count(u'\n'));
        return addDelimited(m_builder, text, m_separator, firstLine);
    }

private:
    Status addFramed(const DocumentPart &frame)
    {
        for (const DocumentCell &cell : frame.cells) {
            if (Status added = add(cell.content); !added)
                return added;
        }
        return {};
    }

    Status addTable(const DocumentPart &table)
    {
        if (Status ended = endParagraphs(); !ended)
            return ended;
        Grid grid(m_builder, m_lineCount);
        for (const DocumentCell &cell : table.cells) {
            const CellRange &place = cell.place;
            if (Status isSet = grid.set(place.top, place.left, textOfParts(cell.content)); !isSet)
                return isSet;
            if (place.bottom > place.top)
                grid.merge(place);
            if (cell.isHidden)
                grid.hideRow(place.top);
        }
        m_lineCount += table.cells.back().place.top + 1;
        return grid.finish({});
    }

    TableBuilder &m_builder;
    std::optional<Separator> m_separator;
    QString m_paragraphs;
    int m_lineCount = 0;
};

} // namespace

QString withRuby(const QString &base, const QString &reading)
{
    const bool isPinyin = hasHan(base) && !hanzi::parseSyllables(reading.trimmed()).isEmpty();
    return isPinyin ? u"%1(%2)"_s.arg(base, reading.trimmed()) : base;
}

QString textOfParts(const DocumentParts &parts)
{
    QStringList lines;
    for (const DocumentPart &part : parts) {
        lines.append(normalisedText(part.text).trimmed());
        for (const DocumentCell &cell : part.cells)
            lines.append(textOfParts(cell.content));
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

Status addDocument(TableBuilder &builder, const DocumentParts &parts,
                   std::optional<Separator> separator)
{
    DocumentWalker walker(builder, separator);
    const Status added = walker.add(parts);
    return added ? walker.endParagraphs() : added;
}

} // namespace ws::lists
