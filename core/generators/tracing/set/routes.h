// The centre lines of paths.
#pragma once

#include "core/generators/tracing/style.h"
#include "core/generators/tracing/task.h"

namespace ws::tracing {

struct Route
{
    QPainterPath line;
    QPointF start; ///< The middle of the picture before the line.
    QPointF goal;  ///< The middle of the picture after it.
    double pictureMm = 0;
};

/// A route of a Form::Path pattern that fills `area`. It keeps clear of its pictures, and but for
/// the loops of a trail it never comes near itself.
Route routeOf(const Task &task, QSizeF area, const Style &style);

/// The shorter side of the squares that `walk` has in `area`.
double squareMm(const Walk &walk, QSizeF area);

} // namespace ws::tracing
