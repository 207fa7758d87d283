#pragma once

#include "core/generators/tracing/style.h"
#include "core/settings/schema.h"

namespace ws::tracing {

enum class Kind { Mixed, Lines, Cells, Corridors, Path };

struct Settings
{
    int level = 2;
    Kind kind = Kind::Mixed;
    int pages = 1;
    QList<QString> patterns; ///< Ids. With none, the level and the kind choose.
    int rowMm = 0;           ///< 0 follows the level.
    double lineMm = 0.6;
    Support support = Support::Fading;
    Hue hue = Hue::Green;
    bool pictures = true;
};

Schema<Settings> schema();

} // namespace ws::tracing
