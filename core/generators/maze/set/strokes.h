// The lines of a maze: its walls, and the way through.
#pragma once

#include "core/generators/maze/deal/carver.h"

#include <QPainterPath>

namespace ws::maze {

/// Each flagged side once, joined end to end. A straight run or an arc is a single piece.
QPainterPath wallStrokes(const Grid &grid, const Flags &walls);

/// From door to door along the middle of the corridors.
QPainterPath solutionStroke(const Grid &grid, const Maze &maze);

} // namespace ws::maze
