// Problems in whole numbers. They are built from the result backwards, which spreads results over
// their range; drawing the operands one after another would crowd them at one end.
#pragma once

#include "core/generators/arithmetic/deal/kinds/whole_rules.h"
#include "core/generators/arithmetic/deal/pool.h"

namespace ws::arithmetic {

/// A maker for each shape that the rules allow.
Makers wholeNumbers(const WholeRules &rules);

} // namespace ws::arithmetic
