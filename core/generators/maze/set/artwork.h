// One maze in ink: walls, marks, and on the key its solution.
#pragma once

#include "core/generators/maze/ground/board.h"
#include "core/writing/pictures.h"

namespace ws::maze {

/// In the grid's coordinates. Without a journey, the marks are arrows.
Drawing drawMaze(const Board &board, const Maze &maze, std::optional<writing::Journey> journey);

} // namespace ws::maze
