#include "core/generators/sudoku/read/written_rows.h"

#include "core/base/tr.h"

#include <algorithm>
#include <span>

namespace ws::sudoku {
namespace {

struct WrittenRow
{
    const TextLine *line = nullptr;
    qsizetype paragraph = 0; ///< Counts up at each empty line.
};

using WrittenRows = std::span<const WrittenRow>;

/// Dashes alone are a row where blanks are dashes, and the other rows do not make whole grids.
bool dashesAreRow(const TextLine &dashes, qsizetype rowsOfItsWidth, bool dashBlanks)
{
    return dashBlanks && rowsOfItsWidth % dashes.cells.size() != 0;
}

std::vector<WrittenRow> writtenRowsOf(const QList<TextLine> &lines)
{
    PerDigit<qsizetype> rowsByWidth{};
    bool dashBlanks = false;
    for (const TextLine &line : lines) {
        if (line.kind == TextLine::Kind::Row && isGridSize(line.cells.size())) {
            ++rowsByWidth[line.cells.size()];
            const auto dashes = std::ranges::count_if(line.source, isDash);
            dashBlanks = dashBlanks || (dashes > 0 && dashes == line.cells.count(0));
        }
    }
    std::vector<WrittenRow> rows;
    qsizetype paragraph = 0;
    for (const TextLine &line : lines) {
        if (line.kind == TextLine::Kind::Empty)
            ++paragraph;
        else if (line.kind != TextLine::Kind::Dashes
                 || dashesAreRow(line, rowsByWidth[line.cells.size()], dashBlanks))
            rows.push_back({&line, paragraph});
    }
    return rows;
}

/// The size of the grid that the rows start with, or 0. A first row that differs from the next is a
/// faulty row of their grid, unless they make whole grids without it.
qsizetype widthAtStart(WrittenRows rows)
{
    const auto widthOf = [&](size_t at) {
        return at < rows.size() ? rows[at].line->cells.size() : 0;
    };
    const qsizetype next = widthOf(1);
    if (next == widthOf(0) || !isGridSize(next) || next != widthOf(2)
        || rows[0].paragraph != rows[2].paragraph)
        return isGridSize(widthOf(0)) ? widthOf(0) : 0;
    qsizetype alike = 0;
    while (widthOf(alike + 1) == next)
        ++alike;
    return alike % next == 0 ? 0 : next;
}

/// Empty lines may part the bands of a grid, or all its rows. Elsewhere one ends a grid that is
/// short.
size_t rowsOfFirstGrid(WrittenRows rows, size_t width)
{
    const size_t band = Geometry::of(static_cast<int>(width)).boxHeight;
    size_t taken = 0;
    while (taken < std::min(width, rows.size())) {
        const auto end = static_cast<size_t>(
            std::ranges::upper_bound(rows, rows[taken].paragraph, {}, &WrittenRow::paragraph)
            - rows.begin());
        if (taken % band != 0 && end > width)
            break;
        taken = std::min(end, width);
    }
    return taken;
}

Result<Grid> gridOfRows(WrittenRows rows, qsizetype width)
{
    Cells cells;
    for (const WrittenRow &row : rows) {
        const TextLine &line = *row.line;
        if (line.fault)
            return *line.fault;
        if (line.cells.size() != width) {
            return badSetting(Tr::tr("Line %1 has %2 cells, but the other rows have %3.")
                                  .arg(line.number)
                                  .arg(line.cells.size())
                                  .arg(width));
        }
        cells += line.cells;
    }
    if (std::ssize(rows) < width)
        return missingRows(rows.front().line->number, std::ssize(rows), width);
    return gridOf(cells);
}

} // namespace

FoundGrids gridsInWrittenRows(const QList<TextLine> &lines)
{
    const std::vector<WrittenRow> all = writtenRowsOf(lines);
    FoundGrids found;
    for (WrittenRows rows = all; !rows.empty();) {
        const TextLine &first = *rows.front().line;
        const qsizetype width = widthAtStart(rows);
        if (width == 0) {
            found.push_back(
                {first.fault ? *first.fault : gridOf(first.cells), first.number, first.source});
            rows = rows.subspan(1);
            continue;
        }
        const size_t count = rowsOfFirstGrid(rows, width);
        found.push_back({gridOfRows(rows.first(count), width), first.number, first.source});
        rows = rows.subspan(count);
    }
    return found;
}

Error missingRows(int firstLine, qsizetype rows, qsizetype size)
{
    return badSetting(Tr::tr("The puzzle that starts on line %1 has %2 of its %3 rows.")
                          .arg(firstLine)
                          .arg(rows)
                          .arg(size));
}

} // namespace ws::sudoku
