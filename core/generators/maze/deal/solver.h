// Solving passages that come from a file, and so may be anything.
#pragma once

#include "core/generators/maze/deal/carver.h"

namespace ws::maze {

/// Nothing unless exactly one path joins any two cells.
std::optional<Maze> solved(const Grid &grid, Flags open, const Door &entrance, const Door &exit);

/// Whether the cell at `step` of the solution offers a wrong turn.
bool isFork(const Grid &grid, const Maze &maze, size_t step);

} // namespace ws::maze
