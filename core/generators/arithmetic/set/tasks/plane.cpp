#include "core/generators/arithmetic/set/tasks/drawn.h"

#include "core/base/literals.h"
#include "core/generators/arithmetic/set/line_writer.h"
#include "core/generators/arithmetic/tasks/answers.h"
#include "core/page/polygon.h"
#include "core/page/text.h"

#include <cmath>
#include <numbers>

namespace ws::arithmetic {
namespace {

/// Slanting lines across a convex shape, since a duplicator drops a tint.
QPainterPath hatching(const QPolygonF &shape)
{
    constexpr double pitchMm = 1.9;
    const auto levelOf = [](QPointF point) { return (point.x() + point.y()) / pitchMm - 0.37; };
    const QRectF box = shape.boundingRect();
    QPainterPath lines;
    for (auto level = static_cast<int>(std::ceil(levelOf(box.topLeft())));
         level < levelOf(box.bottomRight()); ++level) {
        QList<QPointF> ends;
        for (qsizetype i = 0; i < shape.size(); ++i) {
            const QPointF a = shape[i];
            const QPointF b = shape[(i + 1) % shape.size()];
            if ((levelOf(a) < level) != (levelOf(b) < level))
                ends.append(a + (b - a) * (level - levelOf(a)) / (levelOf(b) - levelOf(a)));
        }
        if (ends.size() == 2) {
            lines.moveTo(ends[0]);
            lines.lineTo(ends[1]);
        }
    }
    return lines;
}

QPolygonF pieceOf(const ShadedShape &task, int index, const QRectF &box)
{
    if (task.outline == ShadedShape::Outline::Circle) {
        const int corners = 96 / task.parts;
        QPolygonF sector{box.center()};
        for (int corner = 0; corner <= corners; ++corner) {
            const double angle =
                2 * std::numbers::pi * (index + static_cast<double>(corner) / corners) / task.parts;
            sector.append(box.center()
                          + box.width() / 2 * QPointF(std::sin(angle), -std::cos(angle)));
        }
        return sector;
    }
    const int rows = task.outline == ShadedShape::Outline::Grid ? 2 : 1;
    const int columns = task.parts / rows;
    const int row = index / columns;
    const QSizeF size(box.width() / columns, (rows == 1 ? 0.55 : 0.4) * box.height());
    const QPointF corner(box.left() + index % columns * size.width(),
                         box.center().y() + (row - rows / 2.0) * size.height());
    return QPolygonF(QRectF(corner, size)).first(4);
}

/// Draws a figure to scale, from lengths in its own unit, with y running down.
class FigurePainter
{
public:
    FigurePainter(Drawing &drawing, const PlaneFigure &task, const Style &style)
        : m_drawing(drawing), m_task(task), m_font(style.wordFont(0.8)), m_em(style.font.sizeMm),
          m_scale(5 * m_em / task.height / (task.outline == PlaneFigure::Outline::Radius ? 2 : 1)),
          m_corner(textWidth(lengthText(88), m_font) + 2, 1.2 * m_em)
    {
    }

    QSizeF draw()
    {
        using enum PlaneFigure::Outline;
        const double w = m_task.width;
        const double h = m_task.height;
        const double top = m_task.top;
        const double depth = m_task.depth;
        switch (m_task.outline) {
        case Rectangle:
        case Square:
            outline({{0, 0}, {w, 0}, {w, h}, {0, h}});
            label(m_task.height, {0, h / 2}, {-1, 0});
            break;
        case Notched:
            outline({{0, 0}, {w - top, 0}, {w - top, depth}, {w, depth}, {w, h}, {0, h}});
            label(m_task.height, {0, h / 2}, {-1, 0});
            label(m_task.top, {w - top / 2, depth}, {0, 1});
            label(m_task.depth, {w - top, depth / 2}, {1, 0});
            break;
        case Parallelogram:
            outline({{top, 0}, {w + top, 0}, {w, h}, {0, h}});
            altitude(top);
            break;
        case Triangle:
            outline({{top, 0}, {w, h}, {0, h}});
            altitude(top);
            break;
        case Trapezium:
            outline({{(w - top) / 3, 0}, {(w - top) / 3 + top, 0}, {w, h}, {0, h}});
            altitude((w - top) / 3);
            label(m_task.top, {(w - top) / 3 + top / 2, 0}, {0, -1});
            break;
        default:
            circle();
        }
        return {m_right + lineEdgeMm, m_corner.y() + 6.3 * m_em};
    }

private:
    QPointF at(QPointF point) const { return m_corner + point * m_scale; }

    QString lengthText(int length) const
    {
        return u"%1 %2"_s.arg(QString::number(length), unitName(lengthUnitOf(m_task)));
    }

    /// Beside `point`, in the direction `away`.
    void label(int length, QPointF point, QPointF away)
    {
        const QString text = lengthText(length);
        const double half = textWidth(text, m_font) / 2;
        const QPointF centre = at(point) + QPointF(away.x() * (half + 1), away.y() * 0.62 * m_em);
        drawCentred(m_drawing, text, centre, m_font);
        m_right = std::max(m_right, centre.x() + half);
    }

    void outline(QPolygonF corners)
    {
        for (QPointF &corner : corners)
            corner = at(corner);
        m_drawing.stroke(closedPath(corners), Ink::Text, {0.45, Dash::Solid, Cap::Round});
        m_right = std::max(m_right, corners.boundingRect().right());
        label(m_task.width, {m_task.width / 2.0, 1.0 * m_task.height}, {0, 1});
    }

    void altitude(double x)
    {
        const QPointF foot = at({x, 1.0 * m_task.height});
        m_drawing.line(at({x, 0}), foot, Ink::Text, {0.25, Dash::Dashed});
        QPainterPath square(foot - QPointF(0, 2));
        square.lineTo(foot + QPointF(2, -2));
        square.lineTo(foot + QPointF(2, 0));
        m_drawing.stroke(square, Ink::Text, {0.25});
        label(m_task.height, {x, 0.76 * m_task.height}, {1, 0});
    }

    void circle()
    {
        const bool byRadius = m_task.outline == PlaneFigure::Outline::Radius;
        const double radius = 2.9 * m_em;
        const QPointF centre = m_corner + QPointF(radius, 2.5 * m_em);
        const QPointF from = centre - QPointF(byRadius ? 0 : radius, 0);
        const QPointF to = centre + QPointF(radius, 0);
        m_drawing.circle(centre, radius, Ink::Text, {0.45});
        m_drawing.line(from, to, Ink::Text, {0.25});
        m_drawing.dot(centre, 0.5, Ink::Text);
        const QString text = (byRadius ? u"r = "_s : u"d = "_s) + lengthText(m_task.width);
        drawCentred(m_drawing, text, centre + QPointF(byRadius ? 0.2 * radius : 0, -0.7 * m_em),
                    fittedFont(text, m_font, 1.4 * radius));
        m_right = to.x();
    }

    Drawing &m_drawing;
    const PlaneFigure &m_task;
    Font m_font;
    double m_em;
    double m_scale;
    QPointF m_corner;
    double m_right = 0;
};

} // namespace

QSizeF drawn(Drawing &drawing, const ShadedShape &task, const Style &style)
{
    const double em = style.font.sizeMm;
    const QRectF box(lineEdgeMm, lineEdgeMm, 6 * em, 6 * em);
    const bool reads = task.ask == ShadedShape::Ask::Read;
    for (int index = 0; index < task.shaded; ++index) {
        const QPolygonF piece = pieceOf(task, index, box);
        const Show show = reads ? Show::Both : Show::Key;
        drawing.fill(closedPath(piece), Ink::Shade, show);
        drawing.stroke(hatching(piece), reads ? Ink::Text : Ink::Working, {0.2}, show);
    }
    for (int index = 0; index < task.parts; ++index)
        drawing.stroke(closedPath(pieceOf(task, index, box)), Ink::Text,
                       {0.45, Dash::Solid, Cap::Round});

    const QRectF answer(box.right() + 2, box.center().y() - 1.6 * em, style.blankMm, 3.2 * em);
    if (reads)
        drawing.rect(answer, Ink::Text, figureStroke);
    const Tokens share{fraction(task.shaded, task.parts)};
    Drawing trial;
    const double width = LineWriter(trial, {}, style).writeTokens(share);
    LineWriter(drawing, answer.center() - QPointF(width / 2, 0), style,
               reads ? Ink::Working : Ink::Text)
        .writeTokens(share);
    return {answer.right() + lineEdgeMm, box.bottom() + 4};
}

QSizeF drawn(Drawing &drawing, const PlaneFigure &task, const Style &style)
{
    const QSizeF figure = FigurePainter(drawing, task, style).draw();
    const QSizeF working = drawWorking(drawing, {1, figure.height()}, workingOf(task), style);
    return {std::max(figure.width(), working.width() + 1),
            figure.height() + std::max(working.height(), 1.4 * style.lineMm) + 2};
}

} // namespace ws::arithmetic
