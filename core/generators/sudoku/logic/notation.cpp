#include "core/generators/sudoku/logic/notation.h"

#include "core/base/tr.h"
#include "core/generators/sudoku/read/finder.h"

namespace ws::sudoku {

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
    for (const FoundGrid &found : findGrids(text)) {
        if (!found.grid) {
            return badSetting(
                Tr::tr("Line %1: %2").arg(QString::number(found.line), found.grid.error().message));
        }
        grids.push_back(*found.grid);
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
