// A line that can be walked by distance, for spacing dashes, dots and arrows along it.
#pragma once

#include <QList>
#include <QPainterPath>

namespace ws::writing {

class Track
{
public:
    /// `points` must not be empty.
    explicit Track(const QPolygonF &points);

    /// One track for each unbroken part of `path`, which is in millimetres.
    static QList<Track> of(const QPainterPath &path);

    double length() const { return m_distances.last(); }
    const QPolygonF &points() const { return m_points; }

    /// Distances past either end stand for that end.
    QPointF at(double distance) const;
    /// A unit vector along the track.
    QPointF heading(double distance) const;
    Track part(double from, double to) const;

    /// The smooth pieces between its corners.
    QList<Track> runs() const;

    QPainterPath path() const;

private:
    /// The index of the point that ends the segment at `distance`.
    qsizetype segmentEnd(double distance) const;

    QPolygonF m_points;
    QList<double> m_distances; ///< Of each point from the start; strictly rising.
};

/// `heading` turned a quarter to the left, as seen on the page.
inline QPointF leftOf(QPointF heading)
{
    return {heading.y(), -heading.x()};
}

} // namespace ws::writing
