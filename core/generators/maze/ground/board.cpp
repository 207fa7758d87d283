#include "core/generators/maze/ground/board.h"

#include "core/generators/maze/ground/cutting.h"

#include <algorithm>
#include <cmath>

namespace ws::maze {
namespace {

double markLengthFor(Marks marks, QSizeF tileSize)
{
    const double side = std::min(tileSize.width(), tileSize.height());
    return marks == Marks::Pictures ? std::clamp(0.12 * side, 11.0, 20.0)
                                    : std::clamp(0.06 * side, 5.0, 9.0);
}

MarkRoom markRoomFor(Marks marks, const Grid &grid, QSizeF tileSize, double outlineMm)
{
    const double size = markLengthFor(marks, tileSize);
    QRectF frame({}, tileSize);
    frame.moveCenter(boundsOf(grid).center());
    // Either mark must fit over a corner cell: a picture stands aside, and an arrow is narrow.
    if (marks == Marks::Pictures)
        return {size, size, 0.42 * size, outlineMm, frame};
    return {size, std::min(0.65 * size, 0.9 * grid.pitch), 0, outlineMm, frame};
}

} // namespace

Board boardOn(Plot plot, const Settings &settings)
{
    Board board{
        .grid = tile(plot.mesh), .wallMm = settings.wallMm, .outlineMm = outlineMmOf(settings)};
    if (!plot.kept.empty()) {
        board.grid = cutOut(board.grid, plot.kept);
        if (settings.shade)
            board.tint = hueOf(settings.shape);
    }
    board.room = markRoomFor(settings.marks, board.grid, plot.tileSize, board.outlineMm);
    board.corridorMm = plot.mesh.pitch * proportionsOf(plot.mesh.tiling).passage - board.outlineMm;
    board.plot = std::move(plot);
    return board;
}

double outlineMmOf(const Settings &settings)
{
    return settings.wallMm * (isPlain(settings.shape) ? 1 : 1.6);
}

QSizeF roomInside(QSizeF tileSize, const Settings &settings)
{
    const double margins = 2 * (markLengthFor(settings.marks, tileSize) + 1.5 * markGapMm);
    const double outlineMm = outlineMmOf(settings);
    const bool atSides = settings.ends == Ends::Sides || settings.ends == Ends::Farthest;
    return tileSize - QSizeF(outlineMm, outlineMm)
           - QSizeF(atSides ? margins : 0, settings.ends == Ends::Sides ? 0 : margins);
}

QString tenths(double millimetres)
{
    return QString::number(std::max(0.0, std::floor(millimetres * 10) / 10));
}

} // namespace ws::maze
