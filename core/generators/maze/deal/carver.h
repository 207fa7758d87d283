// Carving a spanning tree into a grid, and solving it.
#pragma once

#include "core/base/random.h"
#include "core/generators/maze/ground/doors.h"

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

class Carver
{
public:
    Carver(const Grid &grid, Doors doors, Texture texture);

    /// One perfect maze, solved.
    Maze carve(Random &random) const;

private:
    struct Tree;

    /// From a cell, through `side`, to `cell`.
    struct Way
    {
        int side = 0;
        int cell = 0;
    };

    Tree grow(Random &random) const;

    /// The ways out of each cell. Grading carves hundreds of mazes, so these are looked up once.
    std::vector<QVarLengthArray<Way, 8>> m_ways;
    int m_sideCount;
    Doors m_doors;
    Texture m_texture;
};

} // namespace ws::maze
