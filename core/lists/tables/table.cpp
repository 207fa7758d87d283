#include "core/lists/tables/table.h"

#include "core/base/literals.h"
#include "core/base/tr.h"
#include "core/lists/tables/patterns.h"

#include <algorithm>
#include <utility>

namespace ws::lists {

namespace {

Error tooLarge()
{
    return failure(Tr::tr("The list is too large: the limits are %1 rows and %2 cells. Copy "
                          "the part that you need, and paste it.")
                       .arg(maxRows)
                       .arg(maxCells));
}

/// One that starts a word is a bullet or an ornament of Word's.
bool hasLostSymbol(const QString &cell)
{
    const auto isWithinWord = [](QChar before, QChar c) {
        return isPrivateSymbol(c) && !before.isSpace() && !isPrivateSymbol(before);
    };
    return std::ranges::adjacent_find(cell, isWithinWord) != cell.end();
}

} // namespace

Status TableBuilder::add(int line, QStringList cells, const QString &text)
{
    return add({line, std::move(cells), text});
}

Status TableBuilder::add(Row row)
{
    row.width = row.cells.size();
    // A row of empty cells costs its reader as much as a full one.
    m_cellCount += row.width;
    if (m_cellCount > maxCells)
        return tooLarge();
    for (qsizetype column = 0; column < row.width; ++column)
        checkCell(row.cells[column], row.line, column);
    while (!row.cells.isEmpty() && row.cells.back().isEmpty())
        row.cells.removeLast();
    if (row.cells.isEmpty())
        return {};
    if (++m_rowCount > maxRows)
        return tooLarge();
    row.text = (row.text.isEmpty() ? row.cells.join(u'\t') : row.text).trimmed();
    m_rows.append(std::move(row));
    return {};
}

/// By its text, so that a sheet reads the same when it is pasted or saved as CSV.
void TableBuilder::checkCell(QString &cell, int line, qsizetype column)
{
    static const auto error = pattern(
        uR"(^(?:#(?:N/A|NAME\?|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC)!|#{3,})|Err:\d{3})$)");
    cell = std::move(cell).trimmed();
    if (cell.isEmpty())
        return;
    const auto place = [&] { return u"%1 (%2)"_s.arg(columnName(column), cell); };
    if ((cell.front() == u'#' || cell.startsWith(u"Err:")) && matches(error, cell)) {
        m_warnings.add(Tr::tr("Line %1 shows an error in column %2, which was taken as empty."),
                       line, place());
        cell.clear();
    } else if (cell.front() == u'=' && cell.left(16).contains(u"DISPIMG(")) {
        m_notes.add(Tr::tr("Line %1 has a picture in column %2."), line, columnName(column));
        cell.clear();
    } else if (hasLostSymbol(cell)) {
        m_warnings.add(Tr::tr("Line %1 has a symbol that only its own font or program can show, "
                              "so it is lost: %2"),
                       line, cell);
    }
}

QList<Row> TableBuilder::takeRows()
{
    return std::exchange(m_rows, {});
}

Status TableBuilder::reserve(qsizetype cellCount)
{
    m_reservedCount += cellCount;
    return m_reservedCount > maxCells ? tooLarge() : Status();
}

void TableBuilder::endTable(const QString &name, std::optional<Separator> separator)
{
    if (!m_rows.isEmpty())
        m_tables.append({name, takeRows(), separator});
}

Source TableBuilder::source() const
{
    return {.tables = m_tables,
            .warnings = m_warnings.all() + m_forks.warnings(),
            .notes = m_notes.all(),
            .forks = m_forks.taken()};
}

QString columnName(qsizetype column)
{
    const QString last(QChar(static_cast<char16_t>(u'A' + column % 26)));
    return column < 26 ? last : columnName(column / 26 - 1) + last;
}

} // namespace ws::lists
