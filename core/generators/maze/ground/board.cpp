#include "core/generators/maze/ground/board.h"

#include "core/base/tr.h"
#include "core/generators/maze/ground/cutting.h"
#include "core/generators/maze/ground/lettering.h"
#include "core/generators/maze/ground/tilings.h"
#include "core/page/text.h"

#include <algorithm>
#include <cmath>

namespace ws::maze {
namespace {

// Cells across a stroke or limb of a shape.
constexpr double clearLimb = 3.5;
constexpr double roughLimb = 1.6;
constexpr double lostLimb = 1;

constexpr int fewestCells = 8;

/// Everything that decides how large the cells of each size would be.
struct Ground
{
    Tiling tiling = Tiling::Square;
    QSizeF room; ///< The tile without the marks' margins.
    QSizeF box;  ///< What the size is counted across.
    Silhouette silhouette;
    double outlineMm = 0;

    bool isShaped() const { return !silhouette.parts.empty(); }

    double corridorMm(int size) const
    {
        return pitchFor(tiling, size, box) * proportionsOf(tiling).passage - outlineMm;
    }

    bool showsShape(int size, double cellsPerLimb) const
    {
        const double grain = pitchFor(tiling, size, box) * proportionsOf(tiling).grain;
        return !isShaped() || silhouette.limb >= cellsPerLimb * grain;
    }

    /// The largest size with corridors this wide, or else the smallest size of all.
    int sizeForCorridor(double widthMm) const
    {
        int size = smallestSize(tiling);
        while (size < largestSize && corridorMm(size + 1) >= widthMm)
            ++size;
        return size;
    }
};

QString tenths(double millimetres)
{
    return QString::number(std::max(0.0, std::floor(millimetres * 10) / 10));
}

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

/// What is left of a tile once the edges with a mark have their margins.
QSizeF roomInside(QSizeF tileSize, Ends ends, double markLength, double outlineMm)
{
    const double margins = 2 * (markLength + 1.5 * markGapMm);
    const bool atSides = ends == Ends::Sides || ends == Ends::Farthest;
    return tileSize - QSizeF(outlineMm, outlineMm)
           - QSizeF(atSides ? margins : 0, ends == Ends::Sides ? 0 : margins);
}

Error noRoom()
{
    return badSetting(Tr::tr("There is too little room for this maze and its marks. Choose fewer "
                             "mazes a page, arrows for marks, or larger paper."));
}

Result<Ground> groundFor(const Settings &settings, QSizeF tileSize)
{
    const double markLength = markLengthFor(settings.marks, tileSize);
    const bool plain = isPlain(settings.shape);
    Ground ground{settings.tiling};
    ground.outlineMm = settings.wallMm * (plain ? 1 : 1.6);
    ground.room = ground.box = roomInside(tileSize, settings.ends, markLength, ground.outlineMm);
    if (ground.room.isEmpty())
        return noRoom();
    if (settings.shape == Shape::Square)
        ground.box = QSizeF(1, 1).scaled(ground.room, Qt::KeepAspectRatio);
    if (plain)
        return ground;

    const bool typed = settings.shape == Shape::Text;
    const Silhouette shape =
        typed ? lettering(settings.text, ground.room) : silhouetteOf(settings.shape);
    if (shape.parts.empty()) {
        return badSetting(Tr::tr("The text \"%1\" has nothing to make a maze of. Type a letter, a "
                                 "digit or a Chinese character.")
                              .arg(settings.text));
    }
    ground.silhouette = shape.fitted(ground.room);
    if (settings.tiling == Tiling::Circle)
        ground.box = QSizeF(2, 2) * ground.silhouette.reach();
    else if (!typed)
        ground.box = ground.silhouette.bounds().size();
    return ground;
}

/// The asked corridor width, narrowed as far as the shape needs and a pencil allows.
int automaticSize(const Ground &ground, double corridorMm)
{
    const int finest = ground.sizeForCorridor(narrowestCorridorMm);
    int size = ground.sizeForCorridor(corridorMm);
    while (size < finest && !ground.showsShape(size, clearLimb))
        ++size;
    return size;
}

Status checkSize(const Settings &settings, const Ground &ground, int size)
{
    const int smallest = smallestSize(ground.tiling);
    const int finest = ground.sizeForCorridor(narrowestCorridorMm);
    if (size < smallest) {
        return badSetting(Tr::tr("Cells across (size) must be from %1 to %2, or 0 for automatic.")
                              .arg(smallest)
                              .arg(largestSize));
    }
    if (ground.corridorMm(smallest) < narrowestCorridorMm)
        return noRoom();
    if (size > finest) {
        return badSetting(Tr::tr("At size %1 the corridors would be %2 mm wide, and a pencil needs "
                                 "%3 mm. Choose a size of at most %4, thinner walls, fewer mazes a "
                                 "page or larger paper.")
                              .arg(size)
                              .arg(tenths(ground.corridorMm(size)))
                              .arg(narrowestCorridorMm)
                              .arg(finest));
    }
    if (!ground.showsShape(finest, lostLimb)) {
        if (settings.shape != Shape::Text)
            return noRoom();
        return badSetting(Tr::tr("\"%1\" could not be read as a maze this small. Choose shorter "
                                 "text, thinner walls, fewer mazes a page or larger paper.")
                              .arg(settings.text));
    }
    if (!ground.showsShape(size, lostLimb)) {
        return badSetting(Tr::tr("At size %1 the shape could not be recognised. Choose more cells "
                                 "across, or Automatic.")
                              .arg(size));
    }
    return {};
}

/// Rings that reach a shape's farthest point run off the tile elsewhere.
Grid trimmed(const Grid &grid, QSizeF room)
{
    Flags inside(grid.cells.size(), true);
    for (const CellSide &side : grid.sides) {
        const bool beyond = std::ranges::any_of(side.corners, [&](int corner) {
            const QPointF point = grid.corners[corner];
            return 2 * std::abs(point.x()) > room.width()
                   || 2 * std::abs(point.y()) > room.height();
        });
        for (const int cell : side.cells) {
            if (beyond && cell >= 0)
                inside[cell] = false;
        }
    }
    return cutOut(grid, inside);
}

Grid gridOn(const Ground &ground, int size)
{
    Grid grid = tile(ground.tiling, size, ground.box);
    if (!ground.isShaped())
        return grid;
    if (ground.tiling == Tiling::Circle)
        grid = trimmed(grid, ground.room);
    return cutOut(grid, withBridges(grid, ground.silhouette.cover(grid)));
}

QStringList warningsFor(const Settings &settings, const Ground &ground, int size)
{
    QStringList warnings;
    if (settings.shape == Shape::Text)
        warnings += missingCharacterWarnings(settings.text, letteringFont);
    if (settings.size == 0 && ground.corridorMm(size) < settings.corridorMm) {
        warnings += Tr::tr("The corridors are %1 mm wide, not %2 mm: wider ones would leave too "
                           "few cells for this maze.")
                        .arg(tenths(ground.corridorMm(size)))
                        .arg(settings.corridorMm);
    }
    if (!ground.showsShape(size, roughLimb)) {
        warnings += Tr::tr("The shape may be hard to recognise. More cells across, shorter text or "
                           "larger paper would make it clearer.");
    }
    return warnings;
}

} // namespace

Result<Board> makeBoard(const Settings &settings, QSizeF tileSize)
{
    const Result<Ground> ground = groundFor(settings, tileSize);
    if (!ground)
        return ground.error();
    const int size =
        settings.size > 0 ? settings.size : automaticSize(*ground, settings.corridorMm);
    if (const Status status = checkSize(settings, *ground, size); !status)
        return status.error();

    Grid grid = gridOn(*ground, size);
    if (grid.cellCount() < fewestCells)
        return badSetting(Tr::tr("This shape needs more cells across than %1.").arg(size));

    const MarkRoom room = markRoomFor(settings.marks, grid, tileSize, ground->outlineMm);
    std::optional<Doors> doors = findDoors(grid, settings.ends, room);
    if (!doors)
        return noRoom();

    Flags shaded = settings.shade ? ground->silhouette.cover(grid) : Flags(grid.cells.size());
    return Board{.grid = std::move(grid),
                 .shaded = std::move(shaded),
                 .hue = hueOf(settings.shape),
                 .doors = std::move(*doors),
                 .room = room,
                 .wallMm = settings.wallMm,
                 .outlineMm = ground->outlineMm,
                 .corridorMm = ground->corridorMm(size),
                 .warnings = warningsFor(settings, *ground, size)};
}

} // namespace ws::maze
