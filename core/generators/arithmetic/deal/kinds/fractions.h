// Problems with fractions, kept to the small denominators that pupils handle in their heads.
#pragma once

#include "core/generators/arithmetic/deal/pool.h"

namespace ws::arithmetic {

/// A proper fraction in lowest terms.
Number pickFraction(Picker &picker, int largestBottom);

/// Sums and differences up to 1. Answers keep the denominator, as reducing is taught later.
Makers likeFractions();

Makers reducingFractions();
Makers comparingFractions();
Makers unlikeFractions();
Makers mixedNumbers();

/// `sign` is × or ÷. Some have a whole number for an operand.
Makers fractionProducts(Sign sign);

/// Two operations, for working step by step.
Makers fractionChains();

} // namespace ws::arithmetic
