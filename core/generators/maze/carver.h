// Carving a spanning tree into a grid, and solving it.
#pragma once

#include "core/base/random.h"
#include "core/generators/maze/doors.h"

namespace ws::maze {

enum class Texture { Winding, Balanced, Branching };

struct Maze
{
    Flags open; ///< For each side, whether it is a passage between two cells.
    Door entrance;
    Door exit;
    std::vector<int> solution; ///< The cells from entrance to exit.
    int forks = 0;             ///< The cells of the solution that offer a wrong turn.
};

/// One perfect maze, solved.
Maze carveMaze(const Grid &grid, const Doors &doors, Texture texture, Random &random);

} // namespace ws::maze
