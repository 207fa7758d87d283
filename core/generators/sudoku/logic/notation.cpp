#include "core/generators/sudoku/logic/notation.h"

#include "core/base/literals.h"
#include "core/base/tr.h"

#include <QStringList>

#include <algorithm>

namespace ws::sudoku {
namespace {

using Cells = QList<int>;

bool isGridSize(qsizetype count)
{
    return std::ranges::find(gridSizes, count) != gridSizes.end();
}

bool isDecoration(char32_t character)
{
    const bool drawsBox = character >= U'─' && character <= U'╿';
    return drawsBox || QChar::isSpace(character)
           || QChar::category(character) == QChar::Other_Format
           || std::u32string_view(U",;|+-=[]").find(character) != std::u32string_view::npos;
}

Result<Cells> cellsIn(const QString &text)
{
    Cells cells;
    for (const char32_t character : text.normalized(QString::NormalizationForm_KC).toUcs4()) {
        if (character >= U'0' && character <= U'9') {
            cells.append(static_cast<int>(character - U'0'));
        } else if (std::u32string_view(U"._*?xX·。□").find(character)
                   != std::u32string_view::npos) {
            cells.append(0);
        } else if (!isDecoration(character)) {
            return badSetting(Tr::tr("\"%1\" is not a digit. Write . or 0 for a blank.")
                                  .arg(QString::fromUcs4(&character, 1)));
        }
    }
    return cells;
}

Result<Grid> gridOf(const Cells &cells)
{
    const auto size = std::ranges::find(gridSizes, cells.size(), [](int n) { return n * n; });
    if (size == gridSizes.end()) {
        return badSetting(
            Tr::tr("A puzzle has 16, 36 or 81 cells, but this has %1. Write . or 0 for a blank.")
                .arg(cells.size()));
    }
    Grid grid(*size);
    for (int cell = 0; cell < grid.cellCount(); ++cell) {
        if (cells[cell] > *size)
            return badSetting(
                Tr::tr("A %1×%1 puzzle cannot hold a %2.").arg(*size).arg(cells[cell]));
        grid.set(cell, cells[cell]);
    }
    return grid;
}

QString withSpreadsheetBlanks(const QString &line)
{
    QStringList fields = line.split(u'\t');
    if (!isGridSize(fields.size()))
        return line;
    for (QString &field : fields) {
        if (field.trimmed().size() > 1)
            return line;
        if (field.trimmed().isEmpty())
            field = u"."_s;
    }
    return fields.join(u' ');
}

Error atLine(qsizetype line, const Error &error)
{
    return badSetting(Tr::tr("Line %1: %2").arg(QString::number(line), error.message));
}

} // namespace

QString toText(const Grid &grid)
{
    QString text(grid.cellCount(), u'.');
    for (const int cell : grid.geometry().cells - grid.cellsWith(0))
        text[cell] = QChar(u'0' + grid[cell]);
    return text;
}

Result<Grid> parseGrid(const QString &text)
{
    const auto cells = cellsIn(text);
    return cells ? gridOf(*cells) : cells.error();
}

Result<std::vector<Grid>> parseGrids(const QString &text)
{
    std::vector<Grid> grids;
    Cells rows;
    qsizetype width = 0;
    qsizetype lineNumber = 0;
    qsizetype firstLine = 0;
    for (const QString &line : text.split(u'\n')) {
        ++lineNumber;
        const auto cells = cellsIn(withSpreadsheetBlanks(line));
        if (!cells)
            return atLine(lineNumber, cells.error());
        if (cells->isEmpty())
            continue;
        if (rows.isEmpty()) {
            width = cells->size();
            firstLine = lineNumber;
        } else if (cells->size() != width) {
            return badSetting(Tr::tr("Line %1 has %2 cells, but the row above has %3.")
                                  .arg(lineNumber)
                                  .arg(cells->size())
                                  .arg(width));
        }
        rows += *cells;
        if (isGridSize(width) && rows.size() < width * width)
            continue;
        const auto grid = gridOf(std::exchange(rows, {}));
        if (!grid)
            return atLine(firstLine, grid.error());
        grids.push_back(*grid);
    }
    if (!rows.isEmpty()) {
        return badSetting(Tr::tr("The puzzle that starts on line %1 has %2 of its %3 rows.")
                              .arg(firstLine)
                              .arg(rows.size() / width)
                              .arg(width));
    }
    return grids;
}

QString cellName(const Geometry &geometry, int cell)
{
    return Tr::tr("row %1, column %2")
        .arg(geometry.rowOf(cell) + 1)
        .arg(geometry.columnOf(cell) + 1);
}

} // namespace ws::sudoku
