// The uncarved ground that all the mazes of a sheet share, fitted to one tile of the page.
#pragma once

#include "core/base/result.h"
#include "core/generators/maze/settings.h"

#include <QStringList>

namespace ws::maze {

struct Board
{
    Grid grid;
    Flags shaded; ///< For each cell. Bridges are left white, so that the shape stands out.
    Hue hue = Hue::Default;
    Doors doors;
    MarkRoom room; ///< Its frame is the tile, in the grid's coordinates.
    double wallMm = 0;
    double outlineMm = 0;
    double corridorMm = 0; ///< Clear between the walls, at the narrowest.
    QStringList warnings;
};

/// Expects the pupil's name to be in the text already.
Result<Board> makeBoard(const Settings &settings, QSizeF tileSize);

} // namespace ws::maze
