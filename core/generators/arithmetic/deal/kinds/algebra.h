// Equations, ratios and proportions.
#pragma once

#include "core/generators/arithmetic/deal/pool.h"

namespace ws::arithmetic {

Makers oneStepEquations();
Makers twoStepEquations();
/// With brackets, or with x in both terms of a sum.
Makers bracketEquations();
Makers fractionEquations();

Makers simplifyingRatios();
Makers valuesOfRatios();
Makers proportions();

/// Two numbers and their result, with the sign left out.
Makers missingSigns();

} // namespace ws::arithmetic
