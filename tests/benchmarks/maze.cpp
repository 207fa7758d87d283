// How long a maze takes, and how that grows with its cells.
#include "core/generators/maze/maze.h"
#include "core/generators/maze/set/artwork.h"
#include "core/settings/values.h"
#include "tests/benchmarks/bench.h"

namespace ws::bench {
namespace {

/// Builds the grid, then carves, solves and lays out one candidate.
double candidateMs(int size, int runs)
{
    const maze::Settings settings{
        .shape = maze::Shape::Square, .size = size, .marks = maze::Marks::Arrows};
    const double side = 8 * size + 20;
    return medianMs(runs, [&](int run) {
        const auto board = maze::makeBoard(settings, {side, side});
        Random random(run);
        const maze::Maze made =
            maze::Carver(board->grid, board->doors, settings.texture).carve(random);
        maze::drawMaze(*board, made, std::nullopt);
    });
}

/// A whole A4 sheet: measuring the level, choosing among candidates, and laying out.
double sheetMs(const QJsonObject &settings)
{
    const auto values = checkedValues(maze::generator().fields(), settings);
    return medianMs(11, [&](int run) {
        const Request request{static_cast<Seed>(run), {180, 240}};
        (*maze::generator().generate(*values, request))->page(0);
    });
}

} // namespace

int run(const QStringList & /*arguments*/)
{
    report(u"Maze: one 20×20 candidate made, solved and laid out"_s, candidateMs(20, 201), u"ms"_s,
           u"under 1 ms"_s);
    for (const int size : {20, 40, 80, 160}) {
        report(u"Maze: the same at %1×%1, for each cell"_s.arg(size),
               1e6 * candidateMs(size, 21) / (size * size), u"ns"_s, u"about constant"_s);
    }
    report(u"Maze: the default sheet, graded"_s, sheetMs({}), u"ms"_s, {});
    report(u"Maze: a sheet in the shape of three Chinese characters"_s,
           sheetMs({{u"shape"_s, u"text"_s}, {u"text"_s, u"王小明"_s}, {u"wall_mm"_s, 0.3}}),
           u"ms"_s, {});
    return 0;
}

} // namespace ws::bench
