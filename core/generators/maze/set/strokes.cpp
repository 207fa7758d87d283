#include "core/generators/maze/set/strokes.h"

#include <QtMath>

#include <cmath>
#include <utility>

namespace ws::maze {
namespace {

/// The angle from one point to another about the origin, in degrees as QPainterPath counts them.
double sweepBetween(QPointF from, QPointF to)
{
    const double cross = from.y() * to.x() - from.x() * to.y();
    return qRadiansToDegrees(std::atan2(cross, QPointF::dotProduct(from, to)));
}

void turnAboutOrigin(QPainterPath &path, QPointF from, double sweep)
{
    const double radius = length(from);
    path.arcTo(-radius, -radius, 2 * radius, 2 * radius, sweepBetween({1, 0}, from), sweep);
}

/// Follows walls from side to side. End `2 * side + n` is that side's corner n, so `end ^ 1` is
/// the other end of the same side.
class WallTracer
{
public:
    WallTracer(const Grid &grid, Flags walls)
        : m_grid(grid), m_undrawn(std::move(walls)), m_partners(2 * grid.sides.size(), none)
    {
        // Walls that run straight on are paired first; what is left turns the corner.
        pairEnds(true);
        pairEnds(false);
    }

    QPainterPath trace() &&
    {
        for (int end = 0; end < endCount(); ++end) {
            if (m_partners[end] == none)
                traceFrom(end);
        }
        // Only closed loops remain, such as the wall round a hole.
        for (int end = 0; end < endCount(); ++end)
            traceFrom(end);
        return m_path;
    }

private:
    static constexpr int none = -1;

    int endCount() const { return 2 * m_grid.sideCount(); }
    int cornerAt(int end) const { return m_grid.sides[end / 2].corners[end % 2]; }
    QPointF pointAt(int end) const { return m_grid.corners[cornerAt(end)]; }
    Course courseAt(int end) const { return m_grid.sides[end / 2].course; }

    void pairEnds(bool byCourse)
    {
        constexpr int courses = static_cast<int>(Course::Spoke) + 1;
        std::vector<int> waiting(courses * m_grid.corners.size(), none);
        for (int end = 0; end < endCount(); ++end) {
            if (!m_undrawn[end / 2] || m_partners[end] != none)
                continue;
            const int course = byCourse ? static_cast<int>(courseAt(end)) : 0;
            int &other = waiting[courses * cornerAt(end) + course];
            if (other == none) {
                other = end;
            } else {
                m_partners[end] = other;
                m_partners[std::exchange(other, none)] = end;
            }
        }
    }

    bool leadsOn(int end) const { return end != none && m_undrawn[end / 2]; }

    void traceFrom(int end)
    {
        if (leadsOn(end))
            m_path.moveTo(pointAt(end));
        while (leadsOn(end)) {
            const Course course = courseAt(end);
            const QPointF from = pointAt(end);
            QPointF to;
            double sweep = 0;
            for (; leadsOn(end) && courseAt(end) == course; end = m_partners[end ^ 1]) {
                m_undrawn[end / 2] = false;
                to = pointAt(end ^ 1);
                if (course == Course::Ring)
                    sweep += sweepBetween(pointAt(end), to);
            }
            if (course == Course::Ring)
                turnAboutOrigin(m_path, from, sweep);
            else
                m_path.lineTo(to);
        }
    }

    const Grid &m_grid;
    Flags m_undrawn;
    std::vector<int> m_partners; ///< For each end, the one that the pen goes on from.
    QPainterPath m_path;
};

/// Draws the way across one cell, between the middles of two sides, or to its centre.
void cross(QPainterPath &path, const Grid &grid, QPointF centre, QPointF from, QPointF to)
{
    const double radius = length(centre);
    if (grid.tiling == Tiling::Circle && radius > 0) {
        const QPointF start = from * (radius / length(from));
        path.lineTo(start);
        turnAboutOrigin(path, start, sweepBetween(from, to));
    } else if (grid.tiling != Tiling::Triangle) {
        // Through triangles, going from door to door is straighter and keeps farther from walls.
        path.lineTo(centre);
    }
    path.lineTo(to);
}

} // namespace

QPainterPath wallStrokes(const Grid &grid, const Flags &walls)
{
    return WallTracer(grid, walls).trace();
}

QPainterPath solutionStroke(const Grid &grid, const Maze &maze)
{
    const auto pointOf = [&](const Door &door) {
        return door.side ? middleOf(grid, grid.sides[*door.side]) : door.mark;
    };
    QPointF from = pointOf(maze.entrance);
    QPainterPath path(from);
    for (size_t step = 0; step < maze.solution.size(); ++step) {
        const int cell = maze.solution[step];
        const QPointF to =
            step + 1 == maze.solution.size()
                ? pointOf(maze.exit)
                : middleOf(grid, grid.sides[sideBetween(grid, cell, maze.solution[step + 1])]);
        cross(path, grid, grid.cells[cell].centre, from, to);
        from = to;
    }
    return path;
}

} // namespace ws::maze
