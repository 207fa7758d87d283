#include "core/generators/maze/set/signs.h"

#include "core/base/characters.h"
#include "core/generators/maze/lesson/words.h"
#include "core/page/text.h"

#include <algorithm>

namespace ws::maze {
namespace {

constexpr double largestSignMm = 11;

void drawSum(Drawing &drawing, const QString &text, QPointF centre, double room)
{
    Font font{std::min(0.44 * room, 0.6 * largestSignMm), FontRole::Bold};
    // Narrower figures read better than smaller ones.
    const double widest = 0.82 * room;
    font.stretch = std::clamp(widest / textWidth(text, font), 0.8, 1.0);
    font = fittedFont(text, font, widest);
    QRectF box(0, 0, 0.92 * room, 1.35 * font.sizeMm);
    box.moveCenter(centre);
    QPainterPath plate;
    plate.addRoundedRect(box, box.height() / 3, box.height() / 3);
    drawing.fill(plate, {Ink::Shade, Hue::Red});
    // A duplicator leaves out the tint, and the sum must not run into the answer beside it.
    drawing.stroke(plate, {Ink::Rule, Hue::Red}, {0.2});
    drawing.text(text, {centre.x(), centredBaseline(centre.y(), font)}, font, Ink::Text,
                 Align::Centre);
}

void drawChoice(Drawing &drawing, const Sign &sign, QPointF centre, double room)
{
    const double disc = std::min(0.9 * room, 1.5 * largestSignMm);
    const double pen = std::clamp(0.07 * disc, 0.5, 0.8);
    const double radius = (disc - pen) / 2;
    const bool isNumber = sign.text.front().isDigit();
    const bool isRight = sign.role == Sign::Role::Right;
    if (!isNumber) {
        // Bare, an l or a 一 would pass for a piece of wall.
        drawing.dot(centre, radius, {Ink::Shade, Hue::Blue});
        drawing.circle(centre, radius, {Ink::Rule, Hue::Blue}, {0.2});
    } else if (isRight) {
        drawing.dot(centre, radius, Ink::Paper, Show::Key);
    }
    if (isRight)
        drawing.circle(centre, radius, Ink::Working, {pen}, Show::Key);
    const double share = isNumber ? 0.52 : hasHanzi(sign.text) ? 0.62 : 0.72;
    const Font font = fittedFont(sign.text, {share * disc}, 0.75 * disc);
    // By its own ink, so that neither a g nor a b leans on a wall.
    const double baseline = sign.text.front().isLower()
                                ? centre.y() - textInk(sign.text, font).center().y()
                                : centredBaseline(centre.y(), font);
    drawing.text(sign.text, {centre.x(), baseline}, font, Ink::Text, Align::Centre);
}

} // namespace

void drawSigns(Drawing &drawing, const Board &board, const std::vector<Sign> &signs)
{
    const double room = signRoomMm(board);
    for (const Sign &sign : signs) {
        const QPointF centre = board.grid.cells[sign.cell].centre;
        if (sign.role == Sign::Role::Sum)
            drawSum(drawing, sign.text, centre, room);
        else
            drawChoice(drawing, sign, centre, room);
    }
}

} // namespace ws::maze
