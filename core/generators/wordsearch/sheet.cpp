#include "core/generators/wordsearch/sheet.h"

#include "core/base/tr.h"
#include "core/page/layout.h"
#include "core/page/text.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ws::wordsearch {

namespace {

constexpr double instructionMm = 10;
constexpr double frameMm = 1.5; ///< From the outer cells to the outside of the frame.
constexpr double clueGapMm = 5;
constexpr double letterPerCell = 0.6;

double smallestCell(const Settings &settings)
{
    return settings.largePrint ? 18 * mmPerPoint / letterPerCell : 4.2;
}

double degreesOf(int direction)
{
    return std::atan2(steps[direction].rows, steps[direction].columns) * 180 / std::numbers::pi;
}

bool isChinesePuzzle(const Puzzle &puzzle)
{
    const auto isHan = [](char32_t c) { return QChar::script(c) == QChar::Script_Han; };
    return std::ranges::count_if(puzzle.cells, isHan) * 2 > std::ssize(puzzle.cells);
}

Drawing drawInstruction(const Settings &settings, double widthMm)
{
    const auto wording = [&] {
        if (settings.clues == Clues::Meanings)
            return Tr::tr("Write the word for each clue, then find it and ring it.");
        if (settings.clues == Clues::FirstLetters)
            return Tr::tr("Find the words that start like this, and ring them.");
        return Tr::tr("Find these words in the grid and ring them.");
    };
    Drawing drawing;
    const double middle = 3.5;
    const double pitch = std::min(5.5, widthMm / 24);
    const double arrowsMm = pitch * settings.directions;
    const Font font =
        fittedFont(wording(), {settings.largePrint ? 5.2 : 4.2}, widthMm - arrowsMm - 3);
    drawing.text(wording(), {0.3, centredBaseline(middle, font)}, font);
    for (int direction = 0; direction < settings.directions; ++direction) {
        const QPointF centre(widthMm - arrowsMm + (direction + 0.5) * pitch, middle);
        drawing.stroke(arrow(centre, direction, -0.35 * pitch, 0.35 * pitch), Ink::Text,
                       {0.3, Dash::Solid, Cap::Round});
    }
    return drawing;
}

QPainterPath ringAround(const Span &span, double cellMm, double radiusMm)
{
    const Step step = steps[span.direction];
    const double length = std::hypot(step.rows, step.columns) * (span.length - 1) * cellMm;
    QPainterPath ring;
    ring.addRoundedRect(-radiusMm, -radiusMm, length + 2 * radiusMm, 2 * radiusMm, radiusMm,
                        radiusMm);
    QTransform transform;
    transform.translate((span.column + 0.5) * cellMm, (span.row + 0.5) * cellMm);
    return transform.rotate(degreesOf(span.direction)).map(ring);
}

/// With the corner of the first cell at the origin.
Drawing drawGrid(const Puzzle &puzzle, const Settings &settings, double cellMm)
{
    Drawing drawing;
    const double side = cellMm * puzzle.size;
    QPainterPath frame;
    if (settings.lines) {
        frame.addRect(0, 0, side, side);
        for (int i = 1; i < puzzle.size; ++i) {
            drawing.line({i * cellMm, 0}, {i * cellMm, side}, {Ink::Guide, Hue::Grey}, {0.2});
            drawing.line({0, i * cellMm}, {side, i * cellMm}, {Ink::Guide, Hue::Grey}, {0.2});
        }
    } else {
        const double pad = frameMm - 0.3;
        frame.addRoundedRect(-pad, -pad, side + 2 * pad, side + 2 * pad, 3, 3);
    }
    drawing.stroke(frame, Ink::Text, {0.5});

    const bool isChinese = isChinesePuzzle(puzzle);
    std::vector<bool> isInWord(puzzle.cells.size());
    for (const HiddenWord &word : puzzle.words) {
        for (int i = 0; i < word.span.length; ++i)
            isInWord[word.span.rowAt(i) * puzzle.size + word.span.columnAt(i)] = true;
        drawing.stroke(ringAround(word.span, cellMm, (isChinese ? 0.43 : 0.38) * cellMm),
                       Ink::Working, {std::clamp(cellMm * 0.04, 0.25, 0.5)}, Show::Key);
    }

    const Font font{letterPerCell * cellMm, settings.largePrint ? FontRole::Bold : FontRole::Text};
    // Small letters look centred on the middle of an x, not of a capital.
    const bool isSmall = settings.letterCase == Case::Lower && !isChinese;
    const double baseline = centredBaseline(cellMm / 2, font) - (isSmall ? 0.08 * font.sizeMm : 0);
    for (int cell = 0; cell < std::ssize(puzzle.cells); ++cell) {
        const int row = cell / puzzle.size;
        drawing.text(QString::fromUcs4(&puzzle.cells[cell], 1),
                     {(cell % puzzle.size + 0.5) * cellMm, row * cellMm + baseline}, font,
                     Ink::Text, Align::Centre,
                     settings.keyFiller || isInWord[cell] ? Show::Both : Show::Sheet);
    }
    return drawing;
}

/// How the first page is shared out.
struct SheetPlan
{
    double sideMm = 0; ///< Of the grid, with its frame.
    bool isBeside = false;
    bool hasOwnPages = false; ///< The clues start on the second page.
    QList<ClueRow> rows;
};

double heightOf(const QList<ClueRow> &rows)
{
    double height = 0;
    for (const ClueRow &row : rows)
        height += row.heightMm;
    return height;
}

/// With clues of one size on the grid's page. The grid may come out too small to use.
SheetPlan planWithClues(const QList<Clue> &clues, const Font &font, QSizeF room, double fullSide)
{
    if (room.width() <= 1.15 * room.height()) {
        const QList<ClueRow> rows = setClues(clues, font, room.width());
        return {std::min(fullSide, room.height() - clueGapMm - heightOf(rows)), false, false, rows};
    }
    for (const double share : {1.0, 0.9, 0.8, 0.7}) {
        const double width = room.width() - share * fullSide - clueGapMm;
        if (width < 8 * font.sizeMm)
            continue;
        if (const auto rows = setClues(clues, font, width); heightOf(rows) <= room.height())
            return {share * fullSide, true, false, rows};
    }
    return {};
}

/// Trades the size of the clues against that of the grid, which matters twice as much.
SheetPlan planSheet(const Puzzle &puzzle, const QList<Clue> &clues, const Settings &settings,
                    QSizeF room)
{
    const double fullSide = std::min({room.width(), room.height(), 24.0 * puzzle.size});
    const double leastSide =
        std::max(smallestCell(settings) * puzzle.size + 2 * frameMm, 0.6 * fullSide);
    const QList<double> ems =
        settings.largePrint ? QList{7.5, 18 * mmPerPoint} : QList{6.2, 5.4, 4.8, 4.2, 3.6};
    SheetPlan best;
    double bestMerit = 0;
    for (const double em : ems) {
        if (fullSide * fullSide * em <= bestMerit)
            break;
        const SheetPlan plan = planWithClues(clues, {em}, room, fullSide);
        const double merit = plan.sideMm * plan.sideMm * em;
        if (plan.sideMm >= leastSide && merit > bestMerit) {
            best = plan;
            bestMerit = merit;
        }
    }
    if (bestMerit > 0)
        return best;
    return {fullSide, false, true, setClues(clues, {ems[ems.size() / 2]}, room.width())};
}

} // namespace

int largestSize(const Settings &settings, QSizeF area)
{
    const double side = std::min(area.width(), area.height() - instructionMm) - 2 * frameMm;
    return std::clamp(static_cast<int>(side / smallestCell(settings)), 0, maxSize);
}

Result<QList<Drawing>> drawSheet(const Puzzle &puzzle, const QList<Clue> &clues,
                                 const Settings &settings, QSizeF area)
{
    const QSizeF room = area - QSizeF(0, instructionMm);
    const SheetPlan plan = planSheet(puzzle, clues, settings, room);
    QList<Drawing> pages{drawInstruction(settings, area.width())};
    const double left = plan.isBeside ? 0 : (area.width() - plan.sideMm) / 2;
    pages[0].place(drawGrid(puzzle, settings, (plan.sideMm - 2 * frameMm) / puzzle.size),
                   {left + frameMm, instructionMm + frameMm});

    QPointF corner;
    if (plan.isBeside)
        corner = {plan.sideMm + clueGapMm, instructionMm};
    else if (!plan.hasOwnPages)
        corner = {0, instructionMm + plan.sideMm + clueGapMm};
    QList<FlowRow> flow;
    for (const ClueRow &row : plan.rows) {
        if (row.heightMm > area.height())
            return badSetting(
                Tr::tr("A clue is too long for this paper. Shorten it, or use larger paper."));
        flow.append(FlowRow{row.heightMm});
    }
    // The allowance keeps rounding from pushing a last row off a page that it exactly fills.
    for (const QList<PlacedRow> &page : flowRows(flow, area.height() - corner.y() + 1e-6, 0, 4)) {
        if (plan.hasOwnPages)
            pages.append(Drawing());
        for (const PlacedRow &placed : page)
            pages.back().place(plan.rows[placed.row].drawing, corner + QPointF(0, placed.topMm));
    }
    return pages;
}

QPainterPath arrow(QPointF centre, int direction, double fromMm, double toMm)
{
    const double head = (toMm - fromMm) * 0.28;
    QPainterPath path({fromMm, 0});
    path.lineTo(toMm, 0);
    path.moveTo(toMm - head, -0.7 * head);
    path.lineTo(toMm, 0);
    path.lineTo(toMm - head, 0.7 * head);
    return QTransform::fromTranslate(centre.x(), centre.y()).rotate(degreesOf(direction)).map(path);
}

} // namespace ws::wordsearch
