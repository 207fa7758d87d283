// A problem as editable text.
#pragma once

#include "core/generators/arithmetic/part.h"
#include "core/generators/arithmetic/set/style.h"

namespace ws::arithmetic {

/// Columns that are set out, bonds and splittings are figures.
bool isWrittenInLines(Form form);

/// `leftMm` is where the problem starts in its block.
Transcript transcriptOf(const Problem &problem, const PartProblems &part, const Style &style,
                        double leftMm, Side side);

} // namespace ws::arithmetic
