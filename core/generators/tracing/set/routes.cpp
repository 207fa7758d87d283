#include "core/generators/tracing/set/routes.h"

#include "core/generators/tracing/set/beats.h"
#include "core/generators/tracing/set/fade.h"
#include "core/generators/tracing/sizes.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ws::tracing {
namespace {

/// `walk`, turned if it was dealt for upright paper and `area` is wide, or the other way round.
Walk turnedFor(QSizeF area, Walk walk)
{
    const auto side = [&](QSize grid) {
        return std::min(area.width() / grid.width(), area.height() / grid.height());
    };
    if (side(walk.grid.transposed()) > side(walk.grid)) {
        walk.grid.transpose();
        for (QPoint &square : walk.squares)
            square = square.transposed();
    }
    return walk;
}

Route gridRoute(const Walk &walk, QSizeF area, const Style &style, bool rounded)
{
    const QSize grid = walk.grid;
    const QSizeF square(area.width() / grid.width(), area.height() / grid.height());
    QList<QPointF> centres;
    for (const QPoint place : walk.squares)
        centres.append({(place.x() + 0.5) * square.width(), (place.y() + 0.5) * square.height()});

    Route route{{}, centres.first(), centres.last(), std::min(square.width(), square.height())};
    // The line stops short of each picture by the round end of its walls.
    const auto doorstep = [&](QPointF picture, QPointF neighbour) {
        const QLineF way(picture, neighbour);
        return way.pointAt((route.pictureMm / 2 + corridorReach(style) + 0.5) / way.length());
    };
    QList<QPointF> gates{doorstep(centres[0], centres[1])};
    for (qsizetype index = 1; index + 2 < centres.size(); ++index)
        gates.append((centres[index] + centres[index + 1]) / 2);
    gates.append(doorstep(centres.last(), centres[centres.size() - 2]));

    constexpr double quarterCircle = 0.5523; // How far a cubic's handles go towards the corner.
    route.line.moveTo(gates.first());
    for (qsizetype index = 1; index < gates.size(); ++index) {
        const QPointF from = gates[index - 1];
        const QPointF corner = centres[index];
        const QPointF to = gates[index];
        if (rounded) {
            route.line.cubicTo(from + (corner - from) * quarterCircle,
                               to + (corner - to) * quarterCircle, to);
        } else {
            route.line.lineTo(corner);
            route.line.lineTo(to);
        }
    }
    return route;
}

/// Clockwise from the top left corner into the middle of the page.
Route spiralRoute(QSizeF area, const Style &style, Variation variation)
{
    const double reach = corridorReach(style);
    const double shorter = std::min(area.width(), area.height());
    const double picture = std::min(30.0, shorter / 6);
    // The ground between two turns is wider than the road, lest a child take it for the road.
    const double lane = variation.pace().of(4, 4.6) * reach + 4;
    const double hub = 0.62 * picture + reach;
    // Above 2, the ellipse swells towards the corners of the page.
    const double squareness = variation.shape()[0].of(2, 2.6);

    const QPointF outer(area.width() / 2 - reach, (area.height() - picture / 2 - reach) / 2);
    const QPointF centre(area.width() / 2, picture / 2 + outer.y());
    constexpr int stepsPerTurn = 240;
    const double turns = std::max(0.5, (std::min(outer.x(), outer.y()) - hub) / lane);
    const int steps = static_cast<int>(turns * stepsPerTurn);

    Route route{{}, {picture / 2, picture / 2}, centre, picture};
    route.line.moveTo(picture + reach + 0.5, picture / 2);
    for (int step = 0; step <= steps; ++step) {
        const double angle = 2 * std::numbers::pi * step / stepsPerTurn;
        const QPointF ray(std::sin(angle), -std::cos(angle));
        const double swell = std::pow(std::pow(std::abs(ray.x()), squareness)
                                          + std::pow(std::abs(ray.y()), squareness),
                                      -1 / squareness);
        const QPointF radii = outer + (QPointF(hub, hub) - outer) * step / steps;
        route.line.lineTo(centre + QPointF(ray.x() * radii.x(), ray.y() * radii.y()) * swell);
    }
    return route;
}

/// Lanes of line patterns, to and fro down the page.
Route trailRoute(const QList<Lane> &dealt, QSizeF area, const Style &style)
{
    const TrailSizes sizes = trailSizes(area, style);
    const double picture = sizes.pictureMm;
    const int lanes = sizes.lanes;
    const double bend = std::min(0.7 * style.rowMm, area.width() / 8);
    const double side = style.marginMm() + bend;
    const double doorstep = picture + style.marginMm();

    Route route{{}, {}, {}, picture};
    for (int lane = 0; lane < lanes; ++lane) {
        const double left = lane == 0 ? doorstep : side;
        const double right = area.width() - (lane == lanes - 1 ? doorstep : side);
        const double top = sizes.edgeMm + sizes.spanMm * (lanes == 1 ? 0.5 : lane / (lanes - 1.0));
        const Lane &own = dealt[lane % dealt.size()];
        QPainterPath line = joined(beatsIn({left, top, right - left, style.rowMm}, style.rowMm,
                                           own.pattern, own.variation));
        if (lane % 2 == 1)
            line = QTransform(-1, 0, 0, 1, area.width(), 0).map(line);
        const QPointF entry = line.elementAt(0);
        if (lane == 0) {
            route.line = line;
            continue;
        }
        // A cubic bulges by three quarters of its handles.
        const QPointF handle((lane % 2 == 1 ? bend : -bend) / 0.75, 0);
        route.line.cubicTo(route.line.currentPosition() + handle, entry + handle, entry);
        route.line.connectPath(line);
    }
    const auto onPage = [&](double y) {
        return std::clamp(y, picture / 2, area.height() - picture / 2);
    };
    route.start = {picture / 2, onPage(route.line.elementAt(0).y)};
    route.goal = {area.width() - picture / 2, onPage(route.line.currentPosition().y())};
    return route;
}

} // namespace

Route routeOf(const Task &task, QSizeF area, const Style &style)
{
    const Trait trait = task.pattern.trait;
    if (trait == Trait::Trail)
        return trailRoute(task.lanes, area, style);
    if (trait == Trait::Spiral)
        return spiralRoute(area, style, task.variation);
    return gridRoute(turnedFor(area, task.walk), area, style, trait == Trait::Winding);
}

double squareMm(const Walk &walk, QSizeF area)
{
    const QSize grid = turnedFor(area, walk).grid;
    return std::min(area.width() / grid.width(), area.height() / grid.height());
}

} // namespace ws::tracing
