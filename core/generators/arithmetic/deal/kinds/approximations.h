// Estimates, rounding, and quotients that do not come out.
#pragma once

#include "core/generators/arithmetic/deal/pool.h"

namespace ws::arithmetic {

// The numbers of an estimate lie so near round ones that every sensible way gives one answer.
Makers estimatedSums();
Makers estimatedProducts(int digitsOfSecond);
Makers estimatedQuotients();

Makers roundingWholeNumbers();
Makers roundingDecimals();

Makers roundedQuotients();
Makers recurringQuotients();

} // namespace ws::arithmetic
