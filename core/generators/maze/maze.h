// Perfect mazes: exactly one path joins any two cells.
#pragma once

#include "core/generators/generator.h"

namespace ws::maze {

const Generator &generator();

} // namespace ws::maze
