#include "core/generators/copybook/set/fitting.h"

#include "core/base/tr.h"
#include "core/page/flow.h"
#include "core/page/packed_height.h"

#include <algorithm>

namespace ws::copybook {
namespace {

// The smallest that older pupils write in. Below 12 mm, the bands for pinyin are under 2 mm.
constexpr double leastCellMm = 10;
constexpr double leastPinyinCellMm = 12;
constexpr double leastBandMm = 3;
constexpr double leastTypeMm = 4.5;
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
    tighten(settings.typeMm, leastTypeMm);
    if (!hasCellGuides(settings))
        settings.ruling = writing::CellRuling::Plain;
    return settings;
}

Error tooLarge(const Settings &settings)
{
    if (settings.mode == Mode::Reading) {
        return badSetting(
            Tr::tr("The characters are too large for this paper. Choose a smaller size."));
    }
    return badSetting(
        usesFourLines(settings)
            ? Tr::tr("The lines are too far apart for this paper. Choose a smaller line spacing.")
            : Tr::tr("The cells are too large for this paper. Choose a smaller cell size."));
}

bool isTooNarrow(const Grid &grid)
{
    const Mode mode = grid.settings.mode;
    if (usesFourLines(grid.settings))
        return grid.room.area.width() < 5 * grid.settings.bandMm;
    if (mode == Mode::Reading || mode == Mode::Display)
        return false;
    if (isProse(mode))
        return grid.columns() < minProseColumns;
    return grid.columns() < (mode == Mode::Blank ? 1 : 2);
}

Result<Runs> lessonRuns(const Pieces &pieces, int repeats, const Share &all, const Grid &grid,
                        QStringList &warnings)
{
    std::optional<Run> run;
    switch (grid.settings.mode) {
    case Mode::Characters:
    case Mode::Words:
        run = practiceRows(pieces, repeats, grid);
        break;
    case Mode::StrokeOrder:
        run = strokeOrderRows(pieces, repeats, grid);
        break;
    case Mode::Preview:
        run = previewRows(pieces, all, grid);
        break;
    case Mode::Passage:
        run = proseRows(passageLines(joinedParagraphs(pieces), grid.columns()), grid);
        break;
    case Mode::Poem:
        return poemRuns(pieces, grid, warnings);
    case Mode::Display:
        return displaySheets(pieces, grid);
    case Mode::Reading:
        run = readingLines(pieces, grid);
        break;
    case Mode::WriteWords:
    case Mode::WritePinyin:
    case Mode::Listening:
        run = quizRows(pieces, grid);
        break;
    case Mode::Pinyin:
    case Mode::English:
        run = letterRows(pieces, repeats, grid);
        break;
    case Mode::Blank:
        run = blankRows(grid);
        break;
    }
    if (!run)
        return tooLarge(grid.settings);
    Runs runs;
    runs.push_back(std::move(*run));
    return runs;
}

/// The pieces under one heading.
struct Headed
{
    Run head; ///< Without blocks.
    Pieces pieces;
};

/// On a mixed page a lesson's heading is in plain type, below that of the section.
QList<Headed> underHeadings(const Pieces &pieces, const Room &room)
{
    if (pieces.isEmpty() || (!room.mixed && !loneHeadingOf(pieces).isEmpty()))
        return {{{}, pieces}};
    QList<Headed> all;
    for (const Piece &piece : pieces) {
        if (all.isEmpty() || all.last().pieces.last().heading != piece.heading) {
            Run &head = all.emplaceBack().head;
            (room.mixed ? head.instruction : head.heading) = piece.heading;
        }
        all.last().pieces.append(piece);
    }
    return all;
}

Result<Runs> runsOf(const Pieces &pieces, int repeats, const Grid &grid, QStringList &warnings)
{
    const QList<Headed> lessons = underHeadings(pieces, grid.room);
    Share all{pieces.size(), lessons.size()};
    Room below = grid.room;
    for (const Headed &lesson : lessons) {
        const double headingMm = headingHeightMm(lesson.head, grid.room.area.width());
        all.headingsMm += headingMm;
        below.area.setHeight(std::min(below.area.height(), grid.room.area.height() - headingMm));
    }
    // A poem has to fit a page together with its heading.
    const auto own = isProse(grid.settings.mode)
                         ? std::make_shared<const Grid>(grid.settings, below, grid.models)
                         : grid.shared_from_this();
    // The teacher's heading and the marks go to the first run, which must not be a lesson's.
    Runs runs(all.headingsMm > 0 ? 1 : 0);
    for (int first = 0; const Headed &lesson : lessons) {
        auto made = lessonRuns(lesson.pieces, repeats, all, *own, warnings);
        if (!made)
            return made;
        // Rows that touch each other would touch the heading too, so it is a run of its own.
        if (made->front().packing.rowGapMm <= 0 && runs.size() > 1)
            made->insert(made->begin(), Run{.packing = {.rowGapMm = lessonGapMm}});
        made->front().heading = lesson.head.heading;
        made->front().instruction = lesson.head.instruction;
        for (Run &run : *made) {
            for (Block &block : run.blocks)
                block.question += block.question == Block::noQuestion ? 0 : first;
            run.continues = !runs.empty();
            runs.push_back(std::move(run));
        }
        first += static_cast<int>(lesson.pieces.size());
    }
    return runs;
}

/// With as many rows for each piece as the teacher asked for, or as fit on one page.
Result<Runs> repeatedRuns(const Pieces &pieces, const Grid &grid, QStringList &warnings)
{
    const Settings &settings = grid.settings;
    auto runs = runsOf(pieces, std::max(1, settings.rows), grid, warnings);
    if (!runs || settings.rows > 0 || !isPractice(settings.mode) || grid.room.mixed)
        return runs;
    const double onceMm = packedHeightMm(*runs, grid.room.area.width());
    const double spareMm = grid.room.area.height() + roundingMm - onceMm;
    if (spareMm < 0)
        return runs;
    const double eachMm =
        packedHeightMm(*runsOf(pieces, 2, grid, warnings), grid.room.area.width()) - onceMm;
    return runsOf(pieces, std::min(maxRowsEach, 1 + static_cast<int>(spareMm / eachMm)), grid,
                  warnings);
}

/// A poem that moves whole to the next page leaves room behind it, which the flow does not fill.
void fillBehindPoems(Runs &runs, const Room &room)
{
    const std::vector<PackedRow> rows = packRows(runs, room.area.width());
    QList<FlowRow> heights;
    for (const PackedRow &row : rows)
        heights.append({row.flow.heightMm, row.flow.keepWithNext, row.flow.gapMm});
    std::map<const Run *, double> spareBehind;
    for (const QList<PlacedRow> &page : flowRows(heights, room.area.height(), 0)) {
        const auto [last, topMm] = page.last();
        if (last + 1 < std::ssize(rows) && rows[last + 1].run != rows[last].run)
            spareBehind[rows[last].run] = room.area.height() - topMm - heights[last].heightMm;
    }
    for (Run &run : runs) {
        if (run.filler && spareBehind.contains(&run)) {
            const double pitchMm = run.packing.rowGapMm + run.filler->size.height();
            const auto count = static_cast<size_t>(std::max(0.0, spareBehind[&run] / pitchMm));
            run.blocks.insert(run.blocks.end(), count, *run.filler);
        }
    }
}

} // namespace

QString loneHeadingOf(const Pieces &pieces)
{
    const QString first = pieces.isEmpty() ? QString() : pieces.first().heading;
    return std::ranges::count(pieces, first, &Piece::heading) == pieces.size() ? first : QString();
}

Result<Runs> fittedRuns(const Pieces &pieces, const Settings &settings, const Room &room,
                        const Models &models, QStringList &warnings)
{
    const auto grid = std::make_shared<const Grid>(asDrawn(settings, room), room, models);
    if (isTooNarrow(*grid))
        return tooLarge(settings);
    auto runs = repeatedRuns(pieces, *grid, warnings);
    if (!runs)
        return runs;

    double blocksMm = 0;
    for (Run &run : *runs) {
        for (const Block &block : run.blocks) {
            if (block.size.height() > room.area.height())
                return tooLarge(settings);
            blocksMm += block.size.height() + run.packing.rowGapMm;
        }
        if (!settings.fillPage || room.mixed)
            run.filler.reset();
    }
    if (settings.mode == Mode::Poem)
        fillBehindPoems(*runs, room);
    if (settings.fillPage && !room.mixed && isQuiz(settings.mode)) {
        runs->push_back({.packing = grid->cellRows(),
                         .heading = Tr::tr("Corrections"),
                         .continues = true,
                         .filler = emptyCellRow(*grid, settings.mode == Mode::WritePinyin)});
    }

    // Pages are at least half full, so only a very long run is worth counting.
    if (2 * blocksMm > maxPages * room.area.height()) {
        if (const int pages = Flow(*runs, room.area).pageCount(); pages > maxPages) {
            return badSetting(Tr::tr("This would take %1 pages, and the limit is %2. Shorten the "
                                     "text, or choose fewer rows or smaller cells.")
                                  .arg(pages)
                                  .arg(maxPages));
        }
    }
    return runs;
}

} // namespace ws::copybook
