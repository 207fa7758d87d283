#include "core/generators/sudoku/set/sheet.h"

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

/// Where `count` grids go, each with room for a caption above it.
QList<QRectF> squaresIn(const QRectF &body, int count)
{
    const double extraGap = sideGapMm - gapMm;
    QList<QRectF> squares = tiles(body.size() + QSizeF(extraGap, 0), count, gapMm);
    for (QRectF &square : squares) {
        const QRectF room = square.adjusted(0, captionHeightMm, -extraGap, 0);
        const double side = std::max(0.0, std::min(room.width(), room.height()));
        square = {body.topLeft() + room.center() - QPointF(side, side) / 2, QSizeF(side, side)};
    }
    return squares;
}

QList<QRectF> sheetSquares(const Settings &settings, int count, QSizeF area)
{
    const QRectF body({0, settings.showRule ? ruleHeightMm : 0},
                      QPointF(area.width(), area.height()));
    return squaresIn(body, std::min(count, settings.perPage));
}

} // namespace

Status Sheet::checkRoom(const Settings &settings, int size, int count, QSizeF area)
{
    if (sheetSquares(settings, count, area).front().width() >= size * minCellMm)
        return {};
    return badSetting(Tr::tr("The cells would be too small to write in. Put fewer puzzles on a "
                             "page, or choose larger paper."));
}

Sheet::Sheet(std::vector<Puzzle> puzzles, Settings settings, QSizeF area, QStringList warnings)
    : m_puzzles(std::move(puzzles)), m_settings(std::move(settings)), m_area(area),
      m_warnings(std::move(warnings))
{
}

QString Sheet::title() const
{
    return gridSize() == 4   ? Tr::tr("Sudoku 4×4")
           : gridSize() == 6 ? Tr::tr("Sudoku 6×6")
                             : Tr::tr("Sudoku 9×9");
}

int Sheet::pageCount() const
{
    return pagesFor(count(), m_settings.perPage);
}

Drawing Sheet::page(int index) const
{
    Drawing drawing;
    if (m_settings.showRule)
        drawRule(drawing);
    drawPuzzles(drawing, sheetSquares(m_settings, count(), m_area), index * m_settings.perPage);
    return drawing;
}

int Sheet::keysPerPage() const
{
    const double side = std::max(minKeySideMm, keyCellMm * gridSize());
    const auto columns = static_cast<int>((m_area.width() + sideGapMm) / (side + sideGapMm));
    const auto rows =
        static_cast<int>((m_area.height() + gapMm) / (side + captionHeightMm + gapMm));
    return std::min(count(), std::max(columns * rows, m_settings.perPage));
}

int Sheet::keyPageCount() const
{
    return pagesFor(count(), keysPerPage());
}

Drawing Sheet::keyPage(int index) const
{
    // The key of a one-page sheet keeps its places, so that the two can be laid side by side.
    if (pageCount() == 1)
        return page(index);
    Drawing drawing;
    drawPuzzles(drawing, squaresIn({{}, m_area}, keysPerPage()), index * keysPerPage());
    return drawing;
}

QJsonObject Sheet::content() const
{
    QJsonArray all;
    for (const Puzzle &puzzle : m_puzzles) {
        all.append(QJsonObject{{u"puzzle"_s, toText(puzzle.clues)},
                               {u"solution"_s, toText(puzzle.solution)},
                               {u"level"_s, levelId(puzzle.level)}});
    }
    return {{u"puzzles"_s, all}};
}

void Sheet::drawRule(Drawing &drawing) const
{
    // A puzzle may lack a shape altogether, so the rule shows them all.
    const bool shapes = symbols() == Symbols::Shapes;
    const QString rule =
        shapes ? Tr::tr("Each row, column and box has each shape once:")
               : Tr::tr("Fill in the blanks so that each row, column and box has %1 to %2 once.")
                     .arg(symbolName(symbols(), 1), symbolName(symbols(), gridSize()));
    const double pitch = shapes ? std::min(8.0, m_area.width() / 2.5 / gridSize()) : 0;
    const double shapesWidth = pitch * gridSize();
    const Font font = fittedFont(rule, {4.2}, m_area.width() - shapesWidth - 2);
    const double width = textWidth(rule, font);
    const double left = (m_area.width() - width - shapesWidth) / 2;
    constexpr double middle = 3.5;
    drawing.text(rule, {left, centredBaseline(middle, font)}, font);
    for (int digit = 1; shapes && digit <= gridSize(); ++digit)
        drawClue(drawing, symbols(), digit, {left + width + (digit - 0.4) * pitch, middle}, pitch);
}

void Sheet::drawPuzzles(Drawing &drawing, const QList<QRectF> &squares, int first) const
{
    for (int index = first; index < std::min<qsizetype>(count(), first + squares.size()); ++index) {
        const Puzzle &puzzle = m_puzzles[index];
        const QRectF &square = squares[index - first];
        const double baseline = square.top() - 1.6;
        double room = square.width() - 1;
        if (count() > 1) {
            const QString number = QString::number(index + 1);
            room -=
                1 + drawing.text(number, {square.left() + 0.3, baseline}, {3.8, FontRole::Bold});
        }
        if (m_settings.showLevel) {
            const QString level = levelName(puzzle.level);
            drawing.text(level, {square.right() - 0.3, baseline}, fittedFont(level, {3.5}, room),
                         Ink::Text, Align::Right);
        }
        drawPuzzle(drawing, puzzle, symbols(), square);
    }
}

} // namespace ws::sudoku
