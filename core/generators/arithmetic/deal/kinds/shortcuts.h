// Calculations that a law makes easy. The key finds the law from the numbers, as the pupil must.
#pragma once

#include "core/generators/arithmetic/deal/pool.h"

namespace ws::arithmetic {

enum class Figures { Whole, Decimal };

Makers shortSums(Figures figures);
Makers shortProducts(Figures figures);
Makers shortDistributing(Figures figures);

Makers shortFractionSums();
Makers shortFractionProducts();

} // namespace ws::arithmetic
