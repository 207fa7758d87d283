#include "core/generators/sudoku/read/table_rows.h"

#include "core/base/tr.h"
#include "core/generators/sudoku/logic/solver.h"
#include "core/generators/sudoku/read/written_rows.h"

#include <algorithm>

namespace ws::sudoku {
namespace {

/// With two empty rows in one band there would be two solutions, so a puzzle has at most one empty
/// row at each edge. The same holds for columns.
constexpr int widestEmptyEdge = 1;

/// One way to lay a grid over the table.
struct TableFrame
{
    Grid grid;
    qsizetype end = 0; ///< The index of the line after it.
    int rowsSeen = 0;
    int assumptions = 0; ///< Rows and columns that the text does not show, and odd rows left below.
};

/// After any items with the same key.
template <typename Item>
void insertInOrder(std::vector<Item> &items, const Item &item, int Item::*key)
{
    items.insert(std::ranges::upper_bound(items, item.*key, {}, key), item);
}

bool isFilled(const TextLine &line)
{
    return line.kind == TextLine::Kind::Row || line.cells.count(0) < line.cells.size();
}

/// Whether the filled rows from `at` on make no whole number of grids. It looks a few grids ahead.
bool leavesOddRows(const QList<TextLine> &lines, qsizetype at, int size)
{
    int rows = 0;
    while (rows < 4 * size && isFilled(lines.value(at + rows)))
        ++rows;
    return rows % size != 0;
}

/// `rows` are indexes into `lines`, and may lie outside it. None if a digit falls outside the grid.
std::optional<TableFrame> frameAt(const QList<TextLine> &lines, const QList<qsizetype> &rows,
                                  qsizetype left)
{
    const int size = static_cast<int>(rows.size());
    TableFrame frame{Grid(size), rows.last() + 1};
    qsizetype width = 0;
    for (int row = 0; row < size; ++row) {
        const TextLine line = lines.value(rows[row]);
        if (line.fault)
            return std::nullopt;
        for (qsizetype at = 0; at < line.cells.size(); ++at) {
            if (line.cells[at] == 0)
                continue;
            if (at < left || at >= left + size || line.cells[at] > size)
                return std::nullopt;
            frame.grid.set(row * size + static_cast<int>(at - left), line.cells[at]);
        }
        width = std::max(width, line.cells.size());
        frame.rowsSeen += int{!line.cells.isEmpty()};
    }
    const bool skipsLines = rows.last() - rows.first() >= size;
    frame.assumptions = size - frame.rowsSeen + int{skipsLines}
                        + int{leavesOddRows(lines, frame.end, size)}
                        + static_cast<int>(std::max<qsizetype>(0, left + size - width));
    return frame;
}

/// The sets of lines that a grid may lie on, if `first` is its first line with a digit.
QList<QList<qsizetype>> rowChoices(const QList<TextLine> &lines, qsizetype first, int size,
                                   bool roomAbove)
{
    QList<QList<qsizetype>> choices;
    for (int above = 0; above <= (roomAbove ? widestEmptyEdge : 0); ++above) {
        QList<qsizetype> rows;
        for (int row = 0; row < size; ++row)
            rows.append(first - above + row);
        choices.append(rows);
    }
    // Pasted rows may have empty lines between them that are no rows.
    QList<qsizetype> shown;
    for (qsizetype at = first; at < lines.size() && shown.size() < size; ++at) {
        if (!lines[at].cells.isEmpty())
            shown.append(at);
    }
    if (shown.size() == size && !choices.contains(shown))
        choices.append(shown);
    return choices;
}

qsizetype firstFilledColumn(const QList<TextLine> &lines, const QList<qsizetype> &rows)
{
    std::optional<qsizetype> first;
    for (const qsizetype row : rows) {
        const Cells cells = lines.value(row).cells;
        const auto digit = std::ranges::find_if(cells, [](int cell) { return cell != 0; });
        if (const qsizetype column = digit - cells.begin(); digit != cells.end())
            first = std::min(first.value_or(column), column);
    }
    return first.value_or(0);
}

/// Those that assume least come first.
std::vector<TableFrame> framesFrom(const QList<TextLine> &lines, qsizetype first, bool roomAbove)
{
    std::vector<TableFrame> frames;
    for (const int size : gridSizes) {
        for (const QList<qsizetype> &rows : rowChoices(lines, first, size, roomAbove)) {
            const qsizetype filled = firstFilledColumn(lines, rows);
            for (qsizetype left = 0; left <= filled;
                 left = std::max(left + 1, filled - widestEmptyEdge)) {
                if (const auto frame = frameAt(lines, rows, left))
                    insertInOrder(frames, *frame, &TableFrame::assumptions);
            }
        }
    }
    return frames;
}

/// Passes the rows that no frame holds, up to the next empty one.
FoundGrid unframed(const QList<TextLine> &lines, qsizetype &at)
{
    const TextLine &first = lines[at];
    Error error =
        badSetting(Tr::tr("These cells do not make one grid of 4×4, 6×6 or 9×9. Leave "
                          "an empty column between puzzles, and nothing else beside them."));
    for (; at < lines.size() && isFilled(lines[at]); ++at) {
        if (lines[at].fault)
            error = *lines[at].fault;
    }
    return {error, first.number, first.source};
}

/// Reads the grid whose first digit is on the line `at`, and moves past it.
FoundGrid framedGrid(const QList<TextLine> &lines, qsizetype &at, bool roomAbove)
{
    const TextLine &first = lines[at];
    std::vector<TableFrame> frames = framesFrom(lines, at, roomAbove);
    if (frames.empty())
        return unframed(lines, at);
    const TableFrame plainest = frames.front();
    std::erase_if(frames, [](const TableFrame &frame) { return solve(frame.grid).count != 1; });
    if (!frames.empty()) {
        const TableFrame &best = frames.front();
        const bool hasRival = frames.size() > 1 && frames[1].assumptions == best.assumptions;
        at = best.end;
        return {best.grid, first.number, first.source, false,
                hasRival || best.assumptions > plainest.assumptions};
    }
    at = plainest.end;
    if (plainest.rowsSeen < plainest.grid.size())
        return {missingRows(first.number, plainest.rowsSeen, plainest.grid.size()), first.number,
                first.source};
    return {plainest.grid, first.number, first.source};
}

FoundGrids gridsDownTable(const QList<TextLine> &lines)
{
    FoundGrids found;
    bool roomAbove = true;
    for (qsizetype at = 0; at < lines.size();) {
        const bool filled = isFilled(lines[at]);
        if (filled)
            found.push_back(framedGrid(lines, at, roomAbove));
        else
            ++at;
        roomAbove = !filled;
    }
    return found;
}

/// Neighbouring columns that each hold a digit.
struct ColumnBand
{
    qsizetype left = 0;
    qsizetype width = 0;
};

/// The columns of each puzzle if several stand side by side, with empty columns between them.
QList<ColumnBand> bandsSideBySide(const QList<TextLine> &lines)
{
    Cells largest;
    for (const TextLine &line : lines) {
        largest.resize(std::max(largest.size(), line.cells.size()));
        for (qsizetype at = 0; at < line.cells.size(); ++at)
            largest[at] = std::max(largest[at], line.cells[at]);
    }
    QList<ColumnBand> bands;
    for (qsizetype at = 0; at < largest.size(); ++at) {
        if (largest[at] == 0)
            continue;
        if (largest.value(at - 1) == 0)
            bands.append(ColumnBand{at});
        ++bands.last().width;
    }
    const auto isPuzzle = [&](const ColumnBand &band) {
        return isGridSize(band.width) && std::ranges::max(largest) <= band.width;
    };
    return bands.size() > 1 && std::ranges::all_of(bands, isPuzzle) ? bands : QList<ColumnBand>();
}

} // namespace

FoundGrids gridsInTableRows(const QList<TextLine> &lines)
{
    const QList<ColumnBand> bands = bandsSideBySide(lines);
    if (bands.isEmpty())
        return gridsDownTable(lines);
    FoundGrids found;
    for (const auto &[left, width] : bands) {
        QList<TextLine> cut = lines;
        for (TextLine &line : cut)
            line.cells = line.cells.mid(left, width);
        for (const FoundGrid &grid : gridsDownTable(cut))
            insertInOrder(found, grid, &FoundGrid::line);
    }
    return found;
}

} // namespace ws::sudoku
