#include "core/generators/wordsearch/arrangement.h"

#include "core/base/tr.h"
#include "core/generators/wordsearch/figures.h"
#include "core/page/text.h"

#include <algorithm>

namespace ws::wordsearch {

namespace {

constexpr double instructionMm = 10;
/// On a mixed page the instruction is under the heading, and the arrows have a strip of their own.
constexpr double arrowsMm = 7;
constexpr double arrowPitchMm = 5.5;
constexpr double clueGapMm = 5;
constexpr double largePrintMm = 18 * mmPerPoint;
constexpr double smallestClueMm = 3.6;
/// "Fit on one page" leaves cells in which a child can still ring a word.
constexpr double tightCellMm = 6;

/// How the room is shared out.
struct Arrangement
{
    double sideMm = 0; ///< Of the grid, with its frame.
    ClueTable clues;
    bool isBeside = false;
    bool runsOver = false; ///< The clues go on to another page.
};

double smallestCell(bool largePrint)
{
    return largePrint ? largePrintMm / letterPerCell : 4.2;
}

double sideOf(const Puzzle &puzzle, double cellMm)
{
    return cellMm * puzzle.size + 2 * frameMm;
}

QString instructionFor(Clues clues)
{
    if (clues == Clues::Meanings)
        return Tr::tr("Write the word for each clue, then find it and ring it.");
    if (clues == Clues::FirstLetters)
        return Tr::tr("Find the words that start like this, and ring them.");
    return Tr::tr("Find these words in the grid and ring them.");
}

/// With clues of one size on the grid's page. The grid may come out too small to use.
Arrangement withClues(const QList<Clue> &clues, const Font &font, QSizeF space, double fullSide)
{
    if (space.width() <= 1.15 * space.height()) {
        const ClueTable table(clues, font, space.width());
        return {std::min(fullSide, space.height() - clueGapMm - table.heightMm()), table};
    }
    for (const double share : {1.0, 0.9, 0.8, 0.7}) {
        const double width = space.width() - share * fullSide - clueGapMm;
        if (width < 8 * font.sizeMm)
            continue;
        if (const ClueTable table(clues, font, width); table.heightMm() <= space.height())
            return {share * fullSide, table, true};
    }
    return {};
}

/// Trades the size of the clues against that of the grid, which matters twice as much.
Arrangement fillingPage(const Puzzle &puzzle, const QList<Clue> &clues, const Settings &settings,
                        const Room &room)
{
    const QSizeF space = room.area - QSizeF(0, instructionMm);
    const double fullSide = std::min({space.width(), space.height(), 24.0 * puzzle.size});
    const double floorSide = std::min(fullSide, sideOf(puzzle, smallestCell(settings.largePrint)));
    const QList<double> ems =
        settings.largePrint ? QList{7.5, largePrintMm} : QList{6.2, 5.4, 4.8, 4.2, smallestClueMm};
    const auto bestFrom = [&](double leastSide) {
        Arrangement best;
        double bestMerit = 0;
        for (const double em : ems) {
            if (fullSide * fullSide * em <= bestMerit)
                break;
            const Arrangement trial = withClues(clues, {em}, space, fullSide);
            const double merit = trial.sideMm * trial.sideMm * em;
            if (trial.sideMm >= std::max(leastSide, floorSide) && merit > bestMerit) {
                best = trial;
                bestMerit = merit;
            }
        }
        return best;
    };
    Arrangement best = bestFrom(0.6 * fullSide);
    if (best.sideMm == 0 && room.tightness > 0)
        best = bestFrom(room.tightened(0.6 * fullSide, sideOf(puzzle, tightCellMm)));
    if (best.sideMm > 0)
        return best;
    return {fullSide, {clues, {ems[ems.size() / 2]}, space.width()}, false, true};
}

/// As low as can be with cells of a useful size, and then as narrow.
Arrangement compact(const Puzzle &puzzle, const QList<Clue> &clues, const Settings &settings,
                    const Room &room)
{
    const double cellMm = std::max(room.tightened(isChinesePuzzle(puzzle) ? 9 : 8, tightCellMm),
                                   smallestCell(settings.largePrint));
    const double side =
        std::min({sideOf(puzzle, cellMm), room.area.width(), room.area.height() - arrowsMm});
    const Font font{settings.largePrint ? largePrintMm : room.tightened(4.4, smallestClueMm)};

    Arrangement best{side, {clues, font, room.area.width()}};
    double lowest = arrowsMm + side + clueGapMm + best.clues.heightMm();
    best.runsOver = lowest > room.area.height();
    const double narrowest = settings.directions * arrowPitchMm;
    const double widest = room.area.width() - side - clueGapMm;
    if (widest < std::max(narrowest, 8 * font.sizeMm))
        return best;
    for (int columns = 1; columns <= mostClueColumns; ++columns) {
        const double width = std::clamp(naturalWidthMm(clues, font, columns), narrowest, widest);
        const ClueTable table(clues, font, width);
        const double height = std::max(side, arrowsMm + table.heightMm());
        if (height < lowest && height <= room.area.height()) {
            lowest = height;
            best = {side, table, true};
        }
        if (height == side || width == widest)
            break;
    }
    return best;
}

void drawInstruction(Drawing &drawing, const Settings &settings, double widthMm)
{
    const double middle = arrowsMm / 2;
    const double pitch = std::min(arrowPitchMm, widthMm / 24);
    const double left = widthMm - pitch * settings.directions;
    const QString text = instructionFor(settings.clues);
    const Font font = fittedFont(text, {settings.largePrint ? 5.2 : 4.2}, left - 3);
    drawing.text(text, {0.3, centredBaseline(middle, font)}, font);
    drawArrows(drawing, settings.directions, {left, middle}, pitch);
}

/// The grid, what stands above it, and the clues if they are beside it.
Block gridBlock(const Puzzle &puzzle, const Arrangement &plan, const Settings &settings,
                const Room &room)
{
    const double side = plan.sideMm;
    const double headMm = room.mixed ? arrowsMm : instructionMm;
    const QPointF grid(plan.isBeside ? 0 : (room.area.width() - side) / 2,
                       room.mixed && plan.isBeside ? 0 : headMm);
    const QPointF clues(side + clueGapMm, headMm);
    QSizeF size(room.area.width(), std::min(room.area.height(), headMm + side + clueGapMm));
    if (plan.isBeside && room.mixed)
        size = {clues.x() + plan.clues.widthMm(), std::max(side, headMm + plan.clues.heightMm())};
    else if (plan.isBeside)
        size = room.area;

    const auto drawFigure = [=](Drawing &drawing) {
        if (room.mixed) {
            const double left = plan.isBeside ? clues.x() : grid.x();
            const double pitch =
                std::min(arrowPitchMm, (size.width() - left) / settings.directions);
            drawArrows(drawing, settings.directions, {left, arrowsMm / 2}, pitch);
        } else {
            drawInstruction(drawing, settings, size.width());
        }
        drawing.place(drawGrid(puzzle, settings, (side - 2 * frameMm) / puzzle.size),
                      grid + QPointF(frameMm, frameMm));
    };
    const auto draw = [=](Drawing &drawing, double) {
        drawFigure(drawing);
        if (plan.isBeside)
            drawing.place(plan.clues.drawWithin(size.height() - headMm), clues);
    };
    Block block{.size = size,
                .draw = draw,
                .question = 0,
                .bond = plan.isBeside || plan.runsOver ? Bond::None : Bond::SamePage};
    if (plan.isBeside && room.mixed) {
        block.transcribe = [=](Side shown, double) {
            Drawing whole;
            drawFigure(whole);
            const auto figure = share(std::move(whole));
            Transcript cells = plan.clues.transcriptOf(0, plan.clues.rowCount(), shown, clues);
            cells.insert(cells.begin(), {{{{transcript::Inset{figure, {0, 0, side, side}}}}}});
            return cells;
        };
    }
    return block;
}

Result<Run> clueRun(const Arrangement &plan, const Room &room)
{
    const ClueTable &table = plan.clues;
    Run run{.packing = {.spreadMm = room.mixed ? 0 : clueSpreadMm}, .continues = true};
    for (int row = 0; row < table.rowCount(); ++row) {
        if (table.rowHeightMm(row) > room.area.height())
            return badSetting(
                Tr::tr("A clue is too long for this paper. Shorten it, or use larger paper."));
        const bool holdsNext = !plan.runsOver && row + 1 < table.rowCount();
        run.blocks.push_back(
            {.size = {table.widthMm(), table.rowHeightMm(row)},
             .draw = [=](Drawing &drawing, double) { table.drawRow(drawing, row); },
             .question = 0,
             .bond = holdsNext ? Bond::SamePage : Bond::None,
             .transcribe = [=](Side side, double) { return table.transcriptOf(row, 1, side); }});
    }
    return run;
}

} // namespace

int largestSize(bool largePrint, QSizeF area)
{
    const double side = std::min(area.width(), area.height() - instructionMm) - 2 * frameMm;
    return std::clamp(static_cast<int>(side / smallestCell(largePrint)), 0, maxSize);
}

Result<Runs> setPuzzle(const Puzzle &puzzle, const QList<Clue> &clues, const Settings &settings,
                       const Room &room)
{
    const Arrangement plan = room.mixed ? compact(puzzle, clues, settings, room)
                                        : fillingPage(puzzle, clues, settings, room);
    Runs runs{{.blocks = {gridBlock(puzzle, plan, settings, room)},
               .packing = {.columns = 0},
               .instruction = room.mixed ? instructionFor(settings.clues) : QString(),
               .sharesRow = room.mixed && plan.isBeside}};
    if (!plan.isBeside) {
        Result<Run> below = clueRun(plan, room);
        if (!below)
            return below.error();
        runs.push_back(std::move(*below));
    }
    return runs;
}

} // namespace ws::wordsearch
