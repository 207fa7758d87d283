#include "core/generators/sudoku/read/finder.h"

#include "core/files/decode.h"
#include "core/generators/sudoku/read/table_rows.h"
#include "core/generators/sudoku/read/written_rows.h"

#include <algorithm>

namespace ws::sudoku {
namespace {

void appendAll(FoundGrids &found, const FoundGrids &more)
{
    found.insert(found.end(), more.begin(), more.end());
}

bool isTableRow(const TextLine &line)
{
    return line.kind == TextLine::Kind::Fields && line.cells.count(0) < line.cells.size();
}

} // namespace

FoundGrids GridFinder::add(const QString &source)
{
    using enum TextLine::Kind;
    TextLine line = readLine(source, ++m_lineCount);
    if (continuesTable(line))
        line.kind = Fields;
    FoundGrids found;
    switch (line.kind) {
    case Rule:
        break;
    case Row:
    case Fields:
        if (isTableRow(line) || isGridSize(line.cells.size()))
            m_words.clear();
        [[fallthrough]];
    case Dashes:
    case Empty:
        m_rows.append(line);
        break;
    case Caption:
        found = takeRows();
        break;
    case Words:
        found = takeRows();
        m_words.push_back(
            {line.fault ? *line.fault : gridOf(line.cells), line.number, source, true});
        break;
    case Puzzles:
        found = finish();
        if (line.fault)
            found.push_back({*line.fault, line.number, source});
        for (const Cells &cells : line.puzzles)
            found.push_back({gridOf(cells), line.number, source});
        break;
    }
    return found;
}

FoundGrids GridFinder::finish()
{
    FoundGrids found = takeRows();
    appendAll(found, std::exchange(m_words, {}));
    return found;
}

/// Where the empty cells at the end of each row were trimmed, one digit alone can be a row.
bool GridFinder::continuesTable(const TextLine &line) const
{
    if (line.kind != TextLine::Kind::Words || line.cells.size() != 1 || m_rows.isEmpty())
        return false;
    const TextLine &last = m_rows.last();
    return !last.cells.isEmpty() && std::ranges::any_of(m_rows, isTableRow)
           && std::ranges::none_of(m_rows,
                                   [](const TextLine &row) { return row.source.endsWith(u'\t'); });
}

FoundGrids GridFinder::takeRows()
{
    QList<TextLine> rows = std::exchange(m_rows, {});
    FoundGrids found;
    if (std::ranges::any_of(rows, isTableRow)) {
        rows.removeIf([](const TextLine &row) { return row.kind == TextLine::Kind::Dashes; });
        found = gridsInTableRows(rows);
    } else {
        for (TextLine &row : rows) {
            if (row.kind == TextLine::Kind::Fields)
                row.kind = TextLine::Kind::Empty;
        }
        found = gridsInWrittenRows(rows);
    }
    // Words that are still held came before these rows.
    if (!found.empty()) {
        found.insert(found.begin(), m_words.begin(), m_words.end());
        m_words.clear();
    }
    return found;
}

FoundGrids findGrids(const QString &text)
{
    GridFinder finder;
    FoundGrids found;
    for (const QString &line : normalisedText(text).split(u'\n'))
        appendAll(found, finder.add(line));
    appendAll(found, finder.finish());
    return found;
}

} // namespace ws::sudoku
