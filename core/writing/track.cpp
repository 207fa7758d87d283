#include "core/writing/track.h"

#include <QTransform>

#include <algorithm>
#include <cmath>

namespace ws::writing {

Track::Track(const QPolygonF &points) : m_points({points.first()}), m_distances({0.0})
{
    for (const QPointF point : points) {
        const QPointF step = point - m_points.last();
        if (const double stride = std::hypot(step.x(), step.y()); stride > 1e-6) {
            m_distances.append(length() + stride);
            m_points.append(point);
        }
    }
}

QList<Track> Track::of(const QPainterPath &path)
{
    // Qt flattens curves to within about half a unit, which is too coarse for millimetres.
    constexpr double zoom = 40;
    const QTransform back = QTransform::fromScale(1 / zoom, 1 / zoom);
    QList<Track> tracks;
    for (const QPolygonF &polygon : path.toSubpathPolygons(QTransform::fromScale(zoom, zoom)))
        tracks.append(Track(back.map(polygon)));
    return tracks;
}

qsizetype Track::segmentEnd(double distance) const
{
    const qsizetype index = std::ranges::upper_bound(m_distances, distance) - m_distances.begin();
    return std::clamp<qsizetype>(index, 1, m_points.size() - 1);
}

QPointF Track::at(double distance) const
{
    if (distance <= 0)
        return m_points.first();
    if (distance >= length())
        return m_points.last();
    const qsizetype end = segmentEnd(distance);
    return m_points[end] - heading(distance) * (m_distances[end] - distance);
}

QPointF Track::heading(double distance) const
{
    if (m_points.size() < 2)
        return {1, 0};
    const qsizetype end = segmentEnd(distance);
    return (m_points[end] - m_points[end - 1]) / (m_distances[end] - m_distances[end - 1]);
}

Track Track::part(double from, double to) const
{
    QPolygonF kept({at(from)});
    if (m_points.size() > 1) {
        for (qsizetype i = segmentEnd(from); i < m_points.size() && m_distances[i] < to; ++i)
            kept.append(m_points[i]);
    }
    kept.append(at(to));
    return Track(kept);
}

QList<Track> Track::runs() const
{
    constexpr double cornerCosine = 0.77; // 40 degrees: more than any flattened curve turns.
    QList<Track> pieces;
    qsizetype first = 0;
    for (qsizetype i = 1; i + 1 < m_points.size(); ++i) {
        if (QPointF::dotProduct(heading(m_distances[i - 1]), heading(m_distances[i]))
            < cornerCosine) {
            pieces.append(Track(m_points.mid(first, i - first + 1)));
            first = i;
        }
    }
    pieces.append(Track(m_points.mid(first)));
    return pieces;
}

QPainterPath Track::path() const
{
    QPainterPath line;
    line.addPolygon(m_points);
    return line;
}

} // namespace ws::writing
