// How large rows and paths are in a room, and how much it holds of them.
#pragma once

#include "core/generators/generator.h"
#include "core/generators/tracing/patterns.h"
#include "core/generators/tracing/settings.h"

namespace ws::tracing {

/// Refuses rows that are too high for the room.
Result<Style> styleOf(const Settings &settings, const Room &room);

int rowsPerPage(const Style &style, double heightMm);

/// From the foot of one row to the top of the next. Alone, it makes rowsPerPage() fill the page.
double rowGapMm(const Style &style, const Room &room);

/// The whole page, or a band of a mixed one.
QSizeF pathArea(const Pattern &pattern, const Style &style, const Room &room);

/// The squares that a winding or angular path would best have.
QSize gridOf(QSizeF area, const Style &style);

/// Where the lanes of a trail lie.
struct TrailSizes
{
    double pictureMm = 0;
    double edgeMm = 0; ///< Above the first lane and below the last.
    double spanMm = 0; ///< From the top of the first to the top of the last.
    int lanes = 1;
};

TrailSizes trailSizes(QSizeF area, const Style &style);

} // namespace ws::tracing
