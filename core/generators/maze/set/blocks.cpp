#include "core/generators/maze/set/blocks.h"

#include "core/base/tr.h"
#include "core/generators/maze/set/artwork.h"
#include "core/page/layout.h"

#include <algorithm>
#include <cmath>

namespace ws::maze {
namespace {

/// The corridors were chosen for the child's age, so tightening leaves this much of them.
constexpr double leastShare = 0.6;
constexpr double leastPictureMm = 8;
constexpr double thinnestWallMm = 0.2;
/// For lines that are reduced less than their maze.
constexpr QSizeF lineRoom(0.4, 0.4);
/// A row that is shared needs room for its neighbour's instruction, wrapped into a narrow column.
constexpr double wrappedInstructionMm = 25;
constexpr double slightMm = 1e-3;

/// A maze, and how large it is printed.
struct Scaled
{
    Puzzle puzzle;
    QSizeF extent; ///< Of walls and marks as they were made, about the middle of the walls.
    double scale = 1;

    const Board &board() const { return *puzzle.board; }

    double scaleToFit(QSizeF box) const
    {
        const QSizeF room = box - lineRoom;
        return std::min(room.width() / extent.width(), room.height() / extent.height());
    }

    double leastScale() const
    {
        return std::max({leastShare, comfortableCorridorMm / board().corridorMm,
                         puzzle.journey ? leastPictureMm / board().room.length : 0});
    }

    /// Walls shrink with the maze, or they would close in on its marks, but they never grow.
    double strokeScale() const
    {
        return std::min(1.0, std::max(scale, thinnestWallMm / board().wallMm));
    }

    double corridorMm() const
    {
        return scale * board().corridorMm + (scale - strokeScale()) * board().outlineMm;
    }
};

QSizeF extentOf(const Puzzle &puzzle, const Settings &settings)
{
    const Board &board = *puzzle.board;
    const QSizeF tileSize = board.plot.tileSize;
    QSizeF extent = boundsOf(board.grid).size() + tileSize - roomInside(tileSize, settings);
    // Beside a shape, a mark may stand where the tile has no margin.
    for (const Door &door : {puzzle.maze.entrance, puzzle.maze.exit}) {
        const QPointF offset = door.mark - board.room.frame.center();
        const double mark = door.side ? board.room.length : 0;
        extent =
            extent.expandedTo({2 * std::abs(offset.x()) + mark, 2 * std::abs(offset.y()) + mark});
    }
    return extent.boundedTo(tileSize);
}

Block blockOf(const Scaled &maze, QSizeF size, int question)
{
    const auto draw = [maze, size](Drawing &drawing, double) {
        const auto &[board, carved, journey] = maze.puzzle;
        const QPointF middle(size.width() / 2, size.height() / 2);
        drawing.add({GroupItem{
            share(drawMaze(*board, carved,
                           journey ? std::optional(writing::journeys[*journey]) : std::nullopt)),
            placement(middle - board->room.frame.center() * maze.scale, maze.scale),
            maze.strokeScale()}});
    };
    return {size, draw, question};
}

/// Scales the mazes to equal tiles that fill the page.
Run fillingRun(std::vector<Scaled> &mazes, int perPage, const Room &room)
{
    QList<QRectF> places = tiles(room.area, perPage, tileGapMm);
    for (Scaled &maze : mazes) {
        const QSizeF change = places.first().size() - maze.board().plot.tileSize;
        if (std::abs(change.width()) + std::abs(change.height()) > slightMm)
            maze.scale = maze.scaleToFit(places.first().size());
    }
    for (auto count = static_cast<int>(mazes.size()); room.tightness > 0 && count > perPage;
         --count) {
        const QList<QRectF> smaller = tiles(room.area, count, tileGapMm);
        if (std::ranges::all_of(mazes, [&](const Scaled &maze) {
                return maze.scaleToFit(smaller.first().size())
                       >= room.tightened(maze.scale, maze.leastScale());
            })) {
            places = smaller;
            for (Scaled &maze : mazes)
                maze.scale = std::min(maze.scale, maze.scaleToFit(places.first().size()));
            break;
        }
    }

    const auto columns = static_cast<int>(std::ranges::count(places, 0.0, &QRectF::top));
    Run run{.packing = {.columns = columns, .columnGapMm = tileGapMm, .rowGapMm = tileGapMm}};
    for (int index = 0; const Scaled &maze : mazes)
        run.blocks.push_back(blockOf(maze, places.first().size(), index++));
    return run;
}

/// Scales the mazes to take no more of a mixed page than is useful.
Run smallRun(std::vector<Scaled> &mazes, const Room &room)
{
    Run run{.packing = {.columns = 0, .columnGapMm = 6, .widestGapMm = 20, .rowGapMm = 4},
            .sharesRow = true};
    for (int index = 0; Scaled & maze : mazes) {
        if (!maze.board().plot.isSmall) {
            maze.scale = std::min(
                1.0, std::max(maze.scaleToFit({smallTileMm, smallTileMm}), maze.leastScale()));
        }
        maze.scale = room.tightened(maze.scale, maze.leastScale());
        const QSizeF excess = maze.extent * maze.scale - room.area;
        if (std::max(excess.width(), excess.height()) > slightMm)
            maze.scale = maze.scaleToFit(room.area);
        const QSizeF size = room.area.boundedTo(maze.extent * maze.scale + lineRoom);
        run.blocks.push_back(blockOf(maze, size, index++));
        if (size.height() + wrappedInstructionMm > room.area.height())
            run.sharesRow = false;
    }
    return run;
}

QJsonObject contentOf(const Grid &grid, const Maze &maze)
{
    QJsonArray passages;
    for (int side = 0; side < grid.sideCount(); ++side) {
        if (maze.open[side])
            passages.append(QJsonArray{grid.sides[side].cells[0], grid.sides[side].cells[1]});
    }
    QJsonArray solution;
    for (const int cell : maze.solution)
        solution.append(cell);
    return {{u"cells"_s, grid.cellCount()},   {u"passages"_s, passages},
            {u"start"_s, maze.entrance.cell}, {u"end"_s, maze.exit.cell},
            {u"solution"_s, solution},        {u"forks"_s, maze.forks}};
}

QJsonObject contentOf(const std::vector<Scaled> &mazes, double corridorMm)
{
    QJsonArray each;
    for (const Scaled &maze : mazes)
        each.append(contentOf(maze.board().grid, maze.puzzle.maze));
    QJsonObject all{{u"mazes"_s, each}, {u"corridor_mm"_s, corridorMm}};
    if (const auto journey = mazes.front().puzzle.journey)
        all.insert(u"first_pictures"_s, static_cast<int>(*journey));
    return all;
}

} // namespace

Result<Setting> setMazes(std::vector<Puzzle> puzzles, const Settings &settings, const Room &room)
{
    std::vector<Scaled> mazes;
    for (Puzzle &puzzle : puzzles) {
        const QSizeF extent = extentOf(puzzle, settings);
        mazes.push_back({std::move(puzzle), extent});
    }
    Setting setting{.title = Tr::tr("Find the way through")};
    Run &run = setting.runs.emplace_back(room.mixed ? smallRun(mazes, room)
                                                    : fillingRun(mazes, settings.perPage, room));
    if (room.mixed)
        run.heading = setting.title;

    const Scaled &finest = *std::ranges::min_element(mazes, {}, &Scaled::corridorMm);
    const double corridorMm = finest.corridorMm();
    if (corridorMm < narrowestCorridorMm - slightMm) {
        return badSetting(
            Tr::tr("On this page the corridors would be %1 mm wide, and a pencil needs "
                   "%2 mm. Choose larger paper or fewer mazes a page, or click New.")
                .arg(tenths(corridorMm))
                .arg(narrowestCorridorMm));
    }
    if (finest.scale < 1 && room.tightness == 0 && settings.size == 0
        && corridorMm < settings.corridorMm) {
        setting.warnings +=
            Tr::tr("The maze was made for more room, so its corridors are now %1 mm "
                   "wide. Click New for one that suits this page.")
                .arg(tenths(corridorMm));
    }
    setting.content = [all = std::move(mazes), corridorMm] { return contentOf(all, corridorMm); };
    return setting;
}

} // namespace ws::maze
