#pragma once

#include "core/generators/generator.h"

namespace ws::sudoku {

/// Its exercises are of the class Sheet.
const Generator &generator();

} // namespace ws::sudoku
