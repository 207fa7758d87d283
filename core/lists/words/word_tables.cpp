#include "core/lists/words/word_tables.h"

#include "core/lists/tables/patterns.h"
#include "core/lists/words/header_row.h"
#include "core/lists/words/word_line.h"

#include <algorithm>

namespace ws::lists {

namespace {

enum class CellKind { None, Chinese, Letters, Number, Unit };

CellKind kindOfCell(const QString &cell)
{
    if (!hasLetter(withoutPages(cell)))
        return CellKind::Number;
    return isUnitName(cell) ? CellKind::Unit : hasHan(cell) ? CellKind::Chinese : CellKind::Letters;
}

/// What most of a column's cells are, in the rows that have several.
CellKind kindOfColumn(const QList<Row> &rows, qsizetype column)
{
    QMap<CellKind, int> counts;
    for (const Row &row : rows) {
        if (row.filledCount() > 1 && !row.cell(column).isEmpty())
            ++counts[kindOfCell(row.cell(column).left(100))];
    }
    return counts.isEmpty() ? CellKind::None : counts.key(std::ranges::max(counts.values()));
}

bool hasSeveralCells(const Row &row)
{
    return row.filledCount() > 1;
}

/// Whether `rows` have the same in each column as `before` has.
bool goesOn(const WordTable &before, const QList<Row> &rows)
{
    constexpr int sampled = 12;
    const QList<Row> earlierRows = before.table.rows.mid(before.columns.headerRow + 1, sampled);
    for (qsizetype column = 0; column < std::min<qsizetype>(before.columns.roles.size(), sampled);
         ++column) {
        const CellKind now = kindOfColumn(rows.mid(0, sampled), column);
        const CellKind earlier = now == CellKind::None ? now : kindOfColumn(earlierRows, column);
        if (earlier != now && earlier != CellKind::None)
            return false;
    }
    return true;
}

/// Runs of rows, parted at headers, empty lines and headings.
QList<QList<Row>> runsOf(const QList<Row> &rows)
{
    const QList<qsizetype> headers = findHeaders(rows);
    QList<QList<Row>> runs;
    for (qsizetype i = 0; i < rows.size(); ++i) {
        const bool isHeader = std::ranges::binary_search(headers, i);
        if (i == 0 || isHeader || rows[i].line > rows[i - 1].line + 1
            || (hasSeveralCells(rows[i]) && !hasSeveralCells(rows[i - 1])))
            runs.emplace_back();
        runs.back().append(rows[i]);
        runs.back().back().isHeader = isHeader;
    }
    return runs;
}

} // namespace

QList<WordTable> findWordTables(const QList<Table> &tables)
{
    QList<WordTable> found;
    std::optional<WordTable> lastHeaded;
    for (const Table &table : tables) {
        const qsizetype first = found.size();
        for (const QList<Row> &run : runsOf(table.rows)) {
            if (found.size() == first || run.front().isHeader || !goesOn(found.back(), run))
                found.append(WordTable{{table.name, {}, table.separator}});
            WordTable &open = found.back();
            open.table.rows += run;
            // A first guess, to hold the runs that follow against.
            if (open.columns.roles.size() < 2 && hasSeveralCells(run.front()))
                open.columns = guessColumns(open.table);
        }
        for (qsizetype i = first; i < found.size(); ++i) {
            WordTable &part = found[i];
            part.columns = guessColumns(part.table);
            if (part.columns.headerRow >= 0) {
                lastHeaded = part;
            } else if (lastHeaded && i == first && !table.separator
                       && part.columns.roles.size() == lastHeaded->columns.roles.size()
                       && goesOn(*lastHeaded, part.table.rows)) {
                part.columns = lastHeaded->columns;
                part.columns.headerRow = -1;
            }
        }
    }
    return found;
}

} // namespace ws::lists
