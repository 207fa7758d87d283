#include "core/generators/sudoku/set/figure.h"

#include "core/page/text.h"

#include <algorithm>

namespace ws::sudoku {
namespace {

constexpr double shapeShare = 0.62; // Of a cell's side.

Stroke shapeStroke(double cellMm)
{
    return {std::clamp(cellMm / 28, 0.25, 0.9), Dash::Solid, Cap::Round};
}

void drawCharacter(Drawing &drawing, const QString &text, QPointF centre, double cellMm, Ink ink,
                   Show show)
{
    const Font font{cellMm * 0.66};
    drawing.text(text, {centre.x(), centredBaseline(centre.y(), font)}, font, ink, Align::Centre,
                 show);
}

void drawAnswer(Drawing &drawing, Symbols symbols, int digit, QPointF centre, double cellMm)
{
    if (symbols == Symbols::Shapes) {
        // Solid, so that it stands out from the clues without colour too.
        drawing.fill(shapeOutline(digit, centre, cellMm * shapeShare), Ink::Working, Show::Key);
    } else {
        drawCharacter(drawing, symbolName(symbols, digit), centre, cellMm, Ink::Answer, Show::Key);
    }
}

void drawLines(Drawing &drawing, const Geometry &geometry, const QRectF &frame, double thickMm)
{
    QPainterPath thin;
    QPainterPath thick;
    thick.addRect(frame);
    for (int line = 1; line < geometry.size; ++line) {
        const double offset = frame.width() * line / geometry.size;
        QPainterPath &across = line % geometry.boxHeight == 0 ? thick : thin;
        across.moveTo(frame.left(), frame.top() + offset);
        across.lineTo(frame.right(), frame.top() + offset);
        QPainterPath &down = line % geometry.boxWidth == 0 ? thick : thin;
        down.moveTo(frame.left() + offset, frame.top());
        down.lineTo(frame.left() + offset, frame.bottom());
    }
    drawing.stroke(thin, {Ink::Rule, Hue::Grey}, {std::max(0.2, thickMm / 4)});
    drawing.stroke(thick, Ink::Text, {thickMm});
}

} // namespace

void drawClue(Drawing &drawing, Symbols symbols, int digit, QPointF centre, double cellMm)
{
    if (symbols == Symbols::Shapes)
        drawing.stroke(shapeOutline(digit, centre, cellMm * shapeShare), Ink::Text,
                       shapeStroke(cellMm));
    else
        drawCharacter(drawing, symbolName(symbols, digit), centre, cellMm, Ink::Text, Show::Both);
}

void drawPuzzle(Drawing &drawing, const Puzzle &puzzle, Symbols symbols, const QRectF &square)
{
    const Geometry &geometry = puzzle.clues.geometry();
    const double thickMm = std::clamp(square.width() / geometry.size / 13, 0.6, 1.4);
    const QRectF frame = square.adjusted(thickMm / 2, thickMm / 2, -thickMm / 2, -thickMm / 2);
    drawLines(drawing, geometry, frame, thickMm);

    const double cellMm = frame.width() / geometry.size;
    for (const int cell : geometry.cells) {
        const QPointF middle(geometry.columnOf(cell) + 0.5, geometry.rowOf(cell) + 0.5);
        const auto draw = puzzle.clues[cell] != 0 ? drawClue : drawAnswer;
        draw(drawing, symbols, puzzle.solution[cell], frame.topLeft() + middle * cellMm, cellMm);
    }
}

} // namespace ws::sudoku
