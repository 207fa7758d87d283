// Mazes as blocks. One that meets other room than it was made for is scaled, marks and all, so
// that it stays the same maze.
#pragma once

#include "core/generators/generator.h"
#include "core/generators/maze/question.h"

namespace ws::maze {

/// There is at least one puzzle.
Result<Setting> setMazes(std::vector<Puzzle> puzzles, const Settings &settings, const Room &room);

} // namespace ws::maze
