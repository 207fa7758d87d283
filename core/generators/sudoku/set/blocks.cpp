#include "core/generators/sudoku/set/blocks.h"

#include "core/base/tr.h"
#include "core/generators/sudoku/logic/notation.h"
#include "core/generators/sudoku/set/figure.h"
#include "core/page/layout.h"
#include "core/page/text.h"

#include <algorithm>

namespace ws::sudoku {
namespace {

constexpr double minCellMm = 4;
constexpr double keyCellMm = 5.4;
constexpr double minKeySideMm = 30; // Leaves room for the number and level above.
constexpr double ruleHeightMm = 9;
constexpr double captionHeightMm = 5.5;
constexpr double gapMm = 5;
constexpr double sideGapMm = 9; // Captions part the rows, so the columns need the wider gap.
/// A row that is shared needs room for the rule, wrapped into a narrow column.
constexpr double wrappedRuleMm = 25;

/// The side of a grid. The smaller grids are for younger hands, so their cells are larger.
struct SideRange
{
    double mixedMm = 0;
    double leastMm = 0;
    int inMixedRow = 0;
};

SideRange sideRangeOf(int size)
{
    return size == 4   ? SideRange{41, 32, 4}
           : size == 6 ? SideRange{54, 42, 3}
                       : SideRange{72, 54, 2};
}

/// The room that each puzzle gets, and how those rooms are packed.
struct Places
{
    Packing packing;
    QSizeF size;
    double captionMm = captionHeightMm;

    QRectF square() const
    {
        const QRectF room(0, captionMm, size.width(), size.height() - captionMm);
        const double side = std::max(0.0, std::min(room.width(), room.height()));
        return {room.center() - QPointF(side, side) / 2, QSizeF(side, side)};
    }
};

/// `count` of these fill `body`.
Places filling(QSizeF body, int count)
{
    const QSizeF extraGap(sideGapMm - gapMm, 0);
    const QList<QRectF> all = tiles(body + extraGap, count, gapMm);
    const auto columns = static_cast<int>(std::ranges::count(all, 0.0, &QRectF::top));
    return {{.columns = columns, .columnGapMm = sideGapMm, .rowGapMm = gapMm},
            all.first().size() - extraGap};
}

Places smallPlaces(int size, bool captioned, const Room &room)
{
    const SideRange range = sideRangeOf(size);
    const double caption = captioned ? captionHeightMm : 0;
    const double side = std::min({room.tightened(range.mixedMm, range.leastMm), room.area.width(),
                                  room.area.height() - caption});
    return {{.columns = 0, .columnGapMm = gapMm, .widestGapMm = 20, .rowGapMm = 3},
            {side, side + caption},
            caption};
}

/// As the teacher asks, or more if the sheet is being tightened.
int countOnPage(int size, int count, int asked, QSizeF body, const Room &room)
{
    const auto sideFor = [&](int puzzles) { return filling(body, puzzles).square().width(); };
    int onPage = std::min(count, asked);
    const double least = room.tightened(sideFor(onPage), sideRangeOf(size).leastMm);
    while (room.tightness > 0 && onPage < count && sideFor(onPage + 1) >= least)
        ++onPage;
    return onPage;
}

int keysFitting(int size, QSizeF area)
{
    const double side = std::max(minKeySideMm, keyCellMm * size);
    const auto columns = static_cast<int>((area.width() + sideGapMm) / (side + sideGapMm));
    const auto rows = static_cast<int>((area.height() + gapMm) / (side + captionHeightMm + gapMm));
    return columns * rows;
}

QString titleFor(int size)
{
    return size == 4   ? Tr::tr("Sudoku 4×4")
           : size == 6 ? Tr::tr("Sudoku 6×6")
                       : Tr::tr("Sudoku 9×9");
}

QString ruleFor(Symbols symbols, int size)
{
    return symbols == Symbols::Shapes
               ? Tr::tr("Each row, column and box has each shape once:")
               : Tr::tr("Fill in the blanks so that each row, column and box has %1 to %2 once.")
                     .arg(symbolName(symbols, 1), symbolName(symbols, size));
}

// A puzzle may lack a shape altogether, so both forms of the rule give them all.

QString ruleInWords(Symbols symbols, int size)
{
    if (symbols != Symbols::Shapes)
        return ruleFor(symbols, size);
    QStringList names;
    for (int digit = 1; digit <= size; ++digit)
        names.append(symbolName(symbols, digit));
    return Tr::tr("Each row, column and box has each shape once: %1.")
        .arg(names.join(Tr::tr(", ")));
}

Block ruleBlock(Symbols symbols, int size, double widthMm)
{
    const auto draw = [=, rule = ruleFor(symbols, size)](Drawing &drawing, double roomMm) {
        const bool shapes = symbols == Symbols::Shapes;
        const double pitch = shapes ? std::min(8.0, roomMm / 2.5 / size) : 0;
        const double shapesWidth = pitch * size;
        const Font font = fittedFont(rule, {4.2}, roomMm - shapesWidth - 2);
        const double width = textWidth(rule, font);
        const double left = (roomMm - width - shapesWidth) / 2;
        constexpr double middle = 3.5;
        drawing.text(rule, {left, centredBaseline(middle, font)}, font);
        for (int digit = 1; shapes && digit <= size; ++digit)
            drawClue(drawing, symbols, digit, {left + width + (digit - 0.4) * pitch, middle},
                     pitch);
    };
    return {{widthMm, ruleHeightMm}, draw};
}

Run runOf(const std::vector<Puzzle> &puzzles, const Settings &settings, const Places &places)
{
    Run run{.packing = places.packing, .numbering = {.font = {3.8, FontRole::Bold}}};
    const QRectF square = places.square();
    const double baseline = square.top() - 1.6;
    const bool numbered = puzzles.size() > 1;
    const double levelRoom =
        square.width() - 1 - (numbered ? 1 + run.numbering.widthMm(std::ssize(puzzles)) : 0);
    for (int index = 0; const Puzzle &puzzle : puzzles) {
        const auto draw = [=, symbols = settings.symbols,
                           showLevel = settings.showLevel](Drawing &drawing, double) {
            if (showLevel) {
                const QString level = levelName(puzzle.level);
                drawing.text(level, {square.right() - 0.3, baseline},
                             fittedFont(level, {3.5}, levelRoom), Ink::Text, Align::Right);
            }
            drawPuzzle(drawing, puzzle, symbols, square);
        };
        run.blocks.push_back({places.size, draw, index++});
        if (numbered)
            run.blocks.back().numberAt = QPointF(square.left() + 0.3, baseline);
    }
    return run;
}

QJsonObject contentOf(const std::vector<Puzzle> &puzzles)
{
    QJsonArray all;
    for (const Puzzle &puzzle : puzzles) {
        all.append(QJsonObject{{u"puzzle"_s, toText(puzzle.clues)},
                               {u"solution"_s, toText(puzzle.solution)},
                               {u"level"_s, levelId(puzzle.level)}});
    }
    return {{u"puzzles"_s, all}};
}

} // namespace

int puzzlesInMixedRow(int size)
{
    return sideRangeOf(size).inMixedRow;
}

Result<Setting> setPuzzles(const std::vector<Puzzle> &puzzles, const Settings &settings,
                           const Room &room)
{
    const int size = puzzles.front().clues.size();
    const auto count = static_cast<int>(puzzles.size());
    const QSizeF body = room.area - QSizeF(0, settings.showRule ? ruleHeightMm : 0);
    const int onPage = countOnPage(size, count, settings.perPage, body, room);
    const Places places = room.mixed ? smallPlaces(size, count > 1 || settings.showLevel, room)
                                     : filling(body, onPage);
    if (places.square().width() < size * minCellMm) {
        return badSetting(Tr::tr("The cells would be too small to write in. Put fewer puzzles on a "
                                 "page, or choose larger paper."));
    }

    Setting setting{.title = titleFor(size), .content = [puzzles] { return contentOf(puzzles); }};
    Run &run = setting.runs.emplace_back(runOf(puzzles, settings, places));
    if (room.mixed) {
        run.sharesRow = places.size.height() + wrappedRuleMm <= room.area.height();
        if (settings.showRule)
            run.instruction = ruleInWords(settings.symbols, size);
        return setting;
    }
    if (settings.showRule)
        run.pageTop = ruleBlock(settings.symbols, size, room.area.width());
    // The key of a one-page sheet keeps its places, so that the two can be laid side by side.
    if (count > onPage) {
        const int keys = std::min(count, std::max(keysFitting(size, room.area), onPage));
        setting.keyRuns = Runs{runOf(puzzles, settings, filling(room.area, keys))};
    }
    return setting;
}

} // namespace ws::sudoku
