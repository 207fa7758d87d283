#include "core/generators/tracing/routes.h"

#include "core/generators/tracing/beats.h"
#include "core/generators/tracing/fade.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace ws::tracing {
namespace {

/// A walk through every square of a grid, which leaves the top left one to the right.
///
/// It begins as a plain snake and is tangled by "backbite" moves: join the far end to one of its
/// neighbours, and cut the loop so made just after that neighbour. Each move keeps it a whole walk.
QList<QPoint> tangledWalk(QSize grid, Random &random)
{
    QList<QPoint> walk;
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x)
            walk.append({y % 2 == 0 ? x : grid.width() - 1 - x, y});
    }
    constexpr std::array<QPoint, 4> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    const qsizetype enough = 30 * walk.size();
    for (qsizetype move = 0; move < 2 * enough; ++move) {
        // The goal looks best at the foot of the page.
        if (move >= enough && walk.last().y() == grid.height() - 1)
            break;
        const qsizetype bitten = walk.indexOf(walk.last() + random.pick(steps));
        if (bitten > 0)
            std::reverse(walk.begin() + bitten + 1, walk.end());
    }
    return walk;
}

Route gridRoute(QSizeF area, const Style &style, bool rounded, Random &random)
{
    const double pitch = style.rowMm + 7;
    const QSize grid(std::max(2, qRound(area.width() / pitch)),
                     std::max(2, qRound(area.height() / pitch)));
    const QSizeF square(area.width() / grid.width(), area.height() / grid.height());
    QList<QPointF> centres;
    for (const QPoint place : tangledWalk(grid, random))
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
Route spiralRoute(QSizeF area, const Style &style, Random &random)
{
    const double reach = corridorReach(style);
    const double shorter = std::min(area.width(), area.height());
    const double picture = std::min(30.0, shorter / 6);
    // The ground between two turns is wider than the road, lest a child take it for the road.
    const double lane = random.real(4, 4.6) * reach + 4;
    const double hub = 0.62 * picture + reach;
    // Above 2, the ellipse swells towards the corners of the page.
    const double squareness = random.real(2, 2.6);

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

/// Lanes of the level's line patterns, to and fro down the page.
Route trailRoute(QSizeF area, const Style &style, Random &random)
{
    std::vector<Pattern> lines = patterns();
    std::erase_if(lines, [&](const Pattern &pattern) {
        return pattern.form != Form::Line || !pattern.suits(style.level);
    });
    random.shuffle(lines);

    const double picture = std::min(style.rowMm + 7, area.width() / 5);
    const double edge = std::max(style.marginMm(), (picture - style.rowMm) / 2);
    const double span = area.height() - 2 * edge - style.rowMm;
    // An odd number of lanes ends on the right, where the goal belongs.
    const int lanes = 1 + 2 * static_cast<int>(span / (1.45 * style.rowMm + 2) / 2);
    const double bend = std::min(0.7 * style.rowMm, area.width() / 8);
    const double side = style.marginMm() + bend;
    const double doorstep = picture + style.marginMm();

    Route route{{}, {}, {}, picture};
    for (int lane = 0; lane < lanes; ++lane) {
        const double left = lane == 0 ? doorstep : side;
        const double right = area.width() - (lane == lanes - 1 ? doorstep : side);
        const double top = edge + (lanes == 1 ? span / 2 : span * lane / (lanes - 1));
        QPainterPath line = joined(beatsIn({left, top, right - left, style.rowMm}, style.rowMm,
                                           lines[lane % lines.size()], random));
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

Route routeOf(const Pattern &pattern, QSizeF area, const Style &style, Random &random)
{
    if (pattern.trait == Trait::Trail)
        return trailRoute(area, style, random);
    if (pattern.trait == Trait::Spiral)
        return spiralRoute(area, style, random);
    return gridRoute(area, style, pattern.trait == Trait::Winding, random);
}

} // namespace ws::tracing
