#pragma once

#include <QPainterPath>
#include <QPolygonF>

namespace ws {

inline QPainterPath closedPath(const QPolygonF &corners)
{
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

} // namespace ws
