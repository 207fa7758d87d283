// The four ways of dividing a page into cells. A grid's size is its cells across, or for a circle
// its rings round the centre cell.
#pragma once

#include "core/generators/maze/ground/grid.h"

namespace ws::maze {

/// The measures of a tiling, as shares of its pitch.
struct Proportions
{
    double passage = 1; ///< The narrowest place on any path, between the middles of the walls.
    double grain = 1;   ///< The side of a square as large as a cell.
};

Proportions proportionsOf(Tiling tiling);

int smallestSize(Tiling tiling);

/// The pitch at which `size` spans the box, or less if three rows would not fit its height.
double pitchFor(Tiling tiling, int size, QSizeF box);

/// As many rows of true cells as `box` holds, centred on the origin.
Grid tile(Tiling tiling, int size, QSizeF box);

} // namespace ws::maze
