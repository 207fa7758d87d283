// What is written before fractions can be added, multiplied or compared: 通分, 倒数 and 约分.
#pragma once

#include "core/generators/arithmetic/worked/lines.h"

namespace ws::arithmetic {

/// The lines that lead to the result of the operation at `at`. None if it has no fraction.
WorkLines fractionLines(const Tokens &line, size_t at);

WorkLines reducingLines(const Number &given, const Number &answer);

/// Two fractions over one denominator, with their relation. None if they have one already.
WorkLines comparingLines(const Problem &problem);

} // namespace ws::arithmetic
