// How long a maze takes, and how that grows with its cells; and the memory that many of them take.
#include "core/generators/maze/maze.h"
#include "core/generators/maze/deal/survey.h"
#include "core/generators/maze/set/artwork.h"
#include "core/output/job_pages.h"
#include "core/settings/values.h"
#include "core/store/workbook.h"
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
        const auto site = maze::survey(settings, {side, side});
        Random random(run);
        const maze::Maze made =
            maze::Carver(site->board.grid, site->doors, settings.texture).carve(random);
        maze::drawMaze(site->board, made, std::nullopt);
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

void printAdultMazes(int count)
{
    const QJsonObject values{{u"corridor_mm"_s, 3},         {u"wall_mm"_s, 0.5},
                             {u"level"_s, u"hard"_s},       {u"marks"_s, u"arrows"_s},
                             {u"texture"_s, u"balanced"_s}, {u"class_set"_s, u"versions"_s},
                             {u"versions"_s, count}};
    const auto job = Job::make(*makeSpec(maze::generator(), values, 1));
    const auto pages = pagesOf(*job, runOf(*job));
    if (pages->count != count || !toPdf(*pages))
        qFatal("The job did not come out whole.");
}

/// A fine maze a day for a year, and other ones for each pupil.
void makeYearBooks(int pupilCount)
{
    constexpr int days = 366;
    QJsonArray pupils;
    while (pupils.size() < pupilCount)
        pupils.append(QJsonObject{{u"name"_s, QString::number(pupils.size() + 1)}});
    const Preset sheet{.generator = &maze::generator(), .values = {{u"corridor_mm"_s, 3}}};
    const Workbook book{{{u"days"_s, days}, {u"class_set"_s, u"each"_s}, {u"pupils"_s, pupils}},
                        {{sheet}}};
    if (Job::make(*makeSpec(book, 1))->sheets().size() != days * pupilCount)
        qFatal("The job did not come out whole.");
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

    // The peak never falls, so the smaller job goes first.
    printAdultMazes(1000);
    report(u"Maze: peak memory after 1,000 adult mazes to PDF"_s, peakMegabytes(), u"MB"_s,
           u"under 150 MB"_s);
    report(u"Maze: a year's book for each of 45 pupils, 16,470 mazes"_s,
           medianMs(1, [](int) { makeYearBooks(45); }) / 1000, u"s"_s, {});
    report(u"Maze: peak memory after that"_s, peakMegabytes(), u"MB"_s, u"under 400 MB"_s);
    return 0;
}

} // namespace ws::bench
