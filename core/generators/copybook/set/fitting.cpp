#include "core/generators/copybook/set/fitting.h"

#include "core/base/tr.h"
#include "core/page/flow.h"

namespace ws::copybook {
namespace {

// The smallest that older pupils write in. Below 12 mm, the bands for pinyin are under 2 mm.
constexpr double leastCellMm = 10;
constexpr double leastPinyinCellMm = 12;
constexpr double leastBandMm = 3;
/// Large cells are chosen for small children, whose floor is higher.
constexpr double leastShare = 2.0 / 3;

constexpr double roundingMm = 1e-6;

Settings asDrawn(Settings settings, const Room &room)
{
    const auto tighten = [&](double &sizeMm, double floorMm) {
        sizeMm = room.tightened(sizeMm, std::max(floorMm, leastShare * sizeMm));
    };
    tighten(settings.cellMm, hasPinyinLines(settings) ? leastPinyinCellMm : leastCellMm);
    tighten(settings.bandMm, leastBandMm);
    if (!hasCellGuides(settings))
        settings.ruling = writing::CellRuling::Plain;
    return settings;
}

Run runOf(const Pieces &pieces, int repeats, const Grid &grid)
{
    switch (grid.settings.mode) {
    case Mode::Characters:
    case Mode::Words:
        return practiceRows(pieces, repeats, grid);
    case Mode::StrokeOrder:
        return strokeOrderRows(pieces, repeats, grid);
    case Mode::Passage:
        return proseRows(passageLines(joinedParagraphs(pieces), grid.columns()), grid);
    case Mode::Poem:
        return proseRows(poemLines(joinedParagraphs(pieces), grid.columns()), grid);
    case Mode::WriteWords:
    case Mode::WritePinyin:
    case Mode::Listening:
        return quizRows(pieces, grid);
    case Mode::Pinyin:
    case Mode::English:
        return letterRows(pieces, repeats, grid);
    case Mode::Blank:
        break;
    }
    return blankRows(grid);
}

/// With each block in a row of its own.
double stackedHeightMm(const Run &run)
{
    double heightMm = -run.packing.rowGapMm;
    for (const Block &block : run.blocks)
        heightMm += run.packing.rowGapMm + block.size.height();
    return heightMm;
}

/// With as many rows for each piece as the teacher asked for, or as fit on one page.
Run repeatedRun(const Pieces &pieces, const Grid &grid)
{
    const Settings &settings = grid.settings;
    Run run = runOf(pieces, std::max(1, settings.rows), grid);
    const double spareMm = grid.room.area.height() + roundingMm - stackedHeightMm(run);
    if (settings.rows > 0 || !isPractice(settings.mode) || grid.room.mixed || spareMm < 0)
        return run;
    const double eachMm = stackedHeightMm(runOf(pieces, 2, grid)) - stackedHeightMm(run);
    return runOf(pieces, std::min(maxRowsEach, 1 + static_cast<int>(spareMm / eachMm)), grid);
}

int fewestColumns(Mode mode)
{
    if (isProse(mode))
        return minProseColumns;
    return mode == Mode::Blank ? 1 : 2;
}

Error tooLarge(const Settings &settings)
{
    return badSetting(
        usesFourLines(settings)
            ? Tr::tr("The lines are too far apart for this paper. Choose a smaller line spacing.")
            : Tr::tr("The cells are too large for this paper. Choose a smaller cell size."));
}

} // namespace

Result<Run> fittedRun(const Pieces &pieces, const Settings &settings, const Room &room,
                      const hanzi::StrokeData &strokes)
{
    const auto grid = std::make_shared<const Grid>(asDrawn(settings, room), room, strokes);
    const bool tooNarrow = usesFourLines(settings) ? room.area.width() < 5 * grid->settings.bandMm
                                                   : grid->columns() < fewestColumns(settings.mode);
    if (tooNarrow)
        return tooLarge(settings);

    Run run = repeatedRun(pieces, *grid);
    const auto isTooHigh = [&](const Block &block) {
        return block.size.height() > room.area.height();
    };
    if (std::ranges::any_of(run.blocks, isTooHigh))
        return tooLarge(settings);
    if (!settings.fillPage || room.mixed)
        run.filler.reset();

    // Pages are at least half full, so only a very long run is worth counting.
    if (2 * stackedHeightMm(run) > maxPages * room.area.height()) {
        if (const int pages = Flow({run}, room.area).pageCount(); pages > maxPages) {
            return badSetting(Tr::tr("This would take %1 pages, and the limit is %2. Shorten the "
                                     "text, or choose fewer rows or smaller cells.")
                                  .arg(pages)
                                  .arg(maxPages));
        }
    }
    return run;
}

} // namespace ws::copybook
