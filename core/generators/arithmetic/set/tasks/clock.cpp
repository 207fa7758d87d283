#include "core/generators/arithmetic/set/tasks/drawn.h"

#include "core/base/literals.h"
#include "core/generators/arithmetic/tasks/wording.h"

#include <cmath>
#include <numbers>

namespace ws::arithmetic {
namespace {

/// `turns` is the share of a full turn from 12 o'clock.
QPointF onDial(double turns, double radius)
{
    const double angle = 2 * std::numbers::pi * turns;
    return radius * QPointF(std::sin(angle), -std::cos(angle));
}

} // namespace

QSizeF drawn(Drawing &drawing, const Clock &task, const Style &style)
{
    const double radius = 3.4 * style.font.sizeMm;
    const double width = std::max(2 * radius, 2 * style.blankMm + 4) + 2 * lineEdgeMm;
    const QPointF centre(width / 2, radius + lineEdgeMm);
    drawing.circle(centre, radius, Ink::Text, {0.6});
    QPainterPath marks;
    for (int minute = 0; minute < 60; ++minute) {
        marks.moveTo(centre + onDial(minute / 60.0, radius));
        marks.lineTo(centre + onDial(minute / 60.0, (minute % 5 == 0 ? 0.88 : 0.94) * radius));
    }
    drawing.stroke(marks, Ink::Text, {0.25});
    for (int hour = 1; hour <= 12; ++hour)
        drawCentred(drawing, QString::number(hour), centre + onDial(hour / 12.0, 0.755 * radius),
                    style.wordFont(0.66));

    const bool reads = task.ask == Clock::Ask::Read;
    const auto drawHand = [&](double turns, double length, double widthMm) {
        drawing.line(centre, centre + onDial(turns, length * radius),
                     reads ? Ink::Text : Ink::Working, {widthMm, Dash::Solid, Cap::Round},
                     reads ? Show::Both : Show::Key);
    };
    drawHand((task.hour + task.minute / 60.0) / 12, 0.4, 1.3);
    drawHand(task.minute / 60.0, 0.64, 0.6);
    drawing.dot(centre, 0.055 * radius, Ink::Text);

    const QPointF below(centre.x(), 2 * radius + 2.5 + 0.58 * style.boxMm);
    const QString time = timeText(task);
    if (reads) {
        const QPointF apart(style.blankMm / 2 + 2, 0);
        drawAnswerBox(drawing, below - apart, time.section(u':', 0, 0), style);
        drawAnswerBox(drawing, below + apart, time.section(u':', 1), style);
    }
    drawCentred(drawing, reads ? u":"_s : time, below, style.font);
    return {width, below.y() + 0.58 * style.boxMm + 3};
}

} // namespace ws::arithmetic
