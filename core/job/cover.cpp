#include "core/job/cover.h"

#include "core/base/tr.h"
#include "core/page/bitmap.h"
#include "core/page/layout.h"
#include "core/page/text.h"
#include "core/writing/pictures.h"
#include "core/writing/shapes/shapes.h"

namespace ws {

namespace {

using writing::Figure;

/// A figure, or else a star, by its middle and size. The scene is 100 wide and 50 high.
struct Prop
{
    std::optional<Figure> figure;
    QPointF middle;
    double size = 0;
};

QList<Prop> propsOf(CoverArt::Scene scene)
{
    switch (scene) {
    case CoverArt::Scene::Garden:
        return {{Figure::Rabbit, {50, 28}, 40},   {Figure::Flower, {17, 35}, 26},
                {Figure::Mushroom, {79, 38}, 20}, {Figure::Bee, {20, 11}, 16},
                {Figure::Snail, {93, 42}, 12},    {Figure::Bee, {83, 14}, 12}};
    case CoverArt::Scene::Space:
        return {{Figure::Rocket, {45, 26}, 46},
                {Figure::Moon, {84, 14}, 24},
                {{}, {12, 10}, 9},
                {{}, {17, 38}, 12},
                {{}, {78, 40}, 10},
                {{}, {94, 35}, 6},
                {{}, {4, 25}, 5}};
    case CoverArt::Scene::Pets:
        return {{Figure::House, {50, 26}, 44}, {Figure::Cat, {15, 35}, 26},
                {Figure::Mouse, {82, 39}, 18}, {Figure::Cheese, {95, 43}, 10},
                {Figure::Moon, {87, 10}, 14},  {{}, {15, 9}, 7}};
    case CoverArt::Scene::Sea:
        return {{Figure{U'🐳'}, {50, 24}, 42}, {Figure{U'🐙'}, {14, 36}, 24},
                {Figure{U'🐠'}, {15, 10}, 16}, {Figure{U'🦀'}, {82, 41}, 16},
                {Figure{U'🐬'}, {87, 14}, 22}, {Figure{U'🐚'}, {96, 44}, 8}};
    case CoverArt::Scene::Farm:
        return {{Figure{U'🐄'}, {50, 30}, 38}, {Figure{U'🐑'}, {15, 37}, 24},
                {Figure{U'🐖'}, {85, 38}, 22}, {Figure{U'☀'}, {88, 11}, 18},
                {Figure{U'☁'}, {15, 11}, 20},  {Figure{U'🐤'}, {71, 45}, 7}};
    case CoverArt::Scene::Zoo:
        return {{Figure{U'🦒'}, {50, 25}, 46},
                {Figure{U'🐘'}, {16, 34}, 28},
                {Figure{U'🐼'}, {84, 37}, 22},
                {Figure{U'🐒'}, {86, 11}, 19},
                {Figure{U'🐦'}, {16, 8}, 13}};
    case CoverArt::Scene::Dinosaurs:
        return {{Figure{U'🦕'}, {50, 27}, 44},
                {Figure{U'🌋'}, {15, 35}, 27},
                {Figure{U'🦖'}, {86, 35}, 27},
                {Figure{U'☁'}, {16, 9}, 16},
                {Figure{U'☀'}, {86, 9}, 14}};
    case CoverArt::Scene::School:
        return {{Figure{U'🏫'}, {50, 27}, 42},
                {Figure{U'🎒'}, {14, 38}, 20},
                {Figure{U'🚌'}, {86, 39}, 25},
                {Figure{U'✏'}, {14, 12}, 15},
                {Figure{U'🔔'}, {86, 12}, 15}};
    case CoverArt::Scene::Summer:
        return {{Figure{U'🏖'}, {50, 27}, 42},
                {Figure{U'⛵'}, {14, 35}, 26},
                {Figure{U'🍉'}, {86, 39}, 18},
                {Figure{U'☀'}, {86, 12}, 20},
                {Figure{U'🪁'}, {15, 9}, 15}};
    case CoverArt::Scene::NewYear:
        return {{Figure{U'🐉'}, {50, 25}, 46},
                {Figure{U'🏮'}, {12, 11}, 20},
                {Figure{U'🏮'}, {88, 11}, 20},
                {Figure{U'🧧'}, {14, 38}, 19},
                {Figure{U'🥟'}, {86, 39}, 19}};
    case CoverArt::Scene::Plain:
        break;
    }
    return {};
}

QRectF centredIn(const QRectF &room, QSizeF shape)
{
    QRectF box({}, shape.scaled(room.size(), Qt::KeepAspectRatio));
    box.moveCenter(room.center());
    return box;
}

void drawArt(Drawing &drawing, const CoverArt &art, const QRectF &room)
{
    if (!art.picture.isEmpty()) {
        if (const auto bitmap = Bitmap::fromBase64(art.picture))
            drawing.picture(centredIn(room, (*bitmap)->size()), *bitmap);
        return;
    }
    const QRectF box = centredIn(room, {100, 50});
    const double unit = box.width() / 100;
    for (const auto &[figure, middle, size] : propsOf(art.scene)) {
        const QPointF at = box.topLeft() + middle * unit;
        if (figure)
            drawing.place(writing::picture(*figure, size * unit), at);
        else
            drawing.stroke(writing::starOutline(size * unit / 2).translated(at), Ink::Text,
                           {0.5, Dash::Solid, Cap::Round});
    }
}

/// Whole weeks to a row where that leaves the stars nearly as large.
int starColumns(int days, QSizeF room, double largestMm)
{
    int best = 1;
    double bestMerit = 0;
    for (int columns = 1; columns <= days; ++columns) {
        const double side =
            std::min({largestMm, room.width() / columns, room.height() / pagesFor(days, columns)});
        const double merit = side * (days % columns == 0 ? 1.2 : 1) * (columns % 7 == 0 ? 1.1 : 1);
        if (merit >= bestMerit) {
            best = columns;
            bestMerit = merit;
        }
    }
    return best;
}

void drawStarChart(Drawing &drawing, int days, QRectF room, double unit)
{
    const QString words = Tr::tr("Colour a star for each day that you finish");
    const int columns = starColumns(days, room.size() - QSizeF(0, 7 * unit), 13 * unit);
    const int rows = pagesFor(days, columns);
    const double side =
        std::min({13 * unit, room.width() / columns, (room.height() - 7 * unit) / rows});
    const QPointF corner(room.center().x() - columns * side / 2,
                         room.center().y() - (rows * side - 7 * unit) / 2);
    drawing.text(words, {room.center().x(), corner.y() - 3 * unit},
                 fittedFont(words, {3.2 * unit}, room.width()), Ink::Text, Align::Centre);
    for (int day = 0; day < days; ++day) {
        const int row = day / columns;
        const QPointF middle = corner + QPointF(day % columns + 0.5, row + 0.54) * side;
        drawing.stroke(writing::starOutline(0.49 * side).translated(middle),
                       {Ink::Rule, Hue::Green}, {0.35, Dash::Solid, Cap::Round});
        const QString number = QString::number(day + 1);
        const Font font = fittedFont(number, {0.28 * side}, 0.42 * side);
        drawing.text(number, {middle.x(), centredBaseline(middle.y(), font)}, font, Ink::Text,
                     Align::Centre);
    }
}

/// In the middle of `room`, with the dates below it.
void drawCoverTitle(Drawing &drawing, const Captions &captions, const QRectF &room, double unit)
{
    Font large{9 * unit, FontRole::Bold};
    const int count = linesFor(captions.title, large, room.width());
    const double datesMm = captions.day.isEmpty() ? 0 : 7 * unit;
    large.sizeMm = std::min(large.sizeMm, (room.height() - datesMm) / (1.35 * count));
    const auto [lines, font] = balancedLines(captions.title, large, room.width(), count);
    double y = room.center().y() - (1.35 * font.sizeMm * lines.size() + datesMm) / 2;
    for (const QString &line : lines) {
        drawing.text(line, {room.center().x(), y + font.sizeMm}, font, Ink::Text, Align::Centre);
        y += 1.35 * font.sizeMm;
    }
    drawing.text(captions.day, {room.center().x(), y + 5 * unit},
                 fittedFont(captions.day, {3.4 * unit}, room.width()), Ink::Text, Align::Centre);
}

} // namespace

Drawing drawCover(const QRectF &inner, const Captions &captions, const Book &book)
{
    Drawing drawing;
    const double unit = std::min(inner.width(), inner.height() * 0.75) / 100;
    for (const auto &[inset, width] : {std::pair{0.5, 0.9}, {2.5, 0.3}}) {
        QPainterPath border;
        border.addRoundedRect(inner.adjusted(inset, inset, -inset, -inset), 7 - inset, 7 - inset);
        drawing.stroke(border, {Ink::Rule, Hue::Green}, {width});
    }

    // The height is shared out by these weights, from the top.
    const bool hasArt = !book.art.picture.isEmpty() || book.art.scene != CoverArt::Scene::Plain;
    const double titleShare = 24;
    const double artShare = hasArt ? 44 : 0;
    const double namesShare = 24;
    const double chartShare =
        book.art.starChart && book.days > 1 ? std::min(28.0 + book.days / 2.0, 48.0) : 0;
    const double edge = 3 + 5 * unit;
    const QRectF room = inner.adjusted(edge, edge, -edge, -edge);
    const double each = room.height() / (titleShare + artShare + namesShare + chartShare);
    double top = room.top();
    const auto take = [&](double share) {
        return QRectF(room.left(), std::exchange(top, top + share * each), room.width(),
                      share * each);
    };

    drawCoverTitle(drawing, captions, take(titleShare), unit);
    if (const QRectF art = take(artShare); hasArt)
        drawArt(drawing, book.art, art);
    QPointF start(inner.center().x() - 27 * unit, take(namesShare).center().y() - 3 * unit);
    for (const Blank blank : {Blank::Name, Blank::Class}) {
        drawBlank(drawing, blank, captions, start, 54 * unit, {4 * unit});
        start.ry() += 9 * unit;
    }
    if (chartShare > 0)
        drawStarChart(drawing, book.days, take(chartShare), unit);
    return drawing;
}

} // namespace ws
