// Steps in a child's words. They speak of a board on which the step's units are shaded, its
// pattern is framed and the digits that it uses are ringed.
#pragma once

#include "core/generators/sudoku/logic/techniques.h"
#include "core/generators/sudoku/set/symbols.h"

namespace ws::sudoku {

QString techniqueName(Technique technique);

/// `candidates` are those in which the step was found.
QString explanation(const Step &step, const Candidates &candidates, Symbols symbols);

} // namespace ws::sudoku
