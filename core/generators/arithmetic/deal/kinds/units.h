// Converting between units, in whole numbers.
#pragma once

#include "core/generators/arithmetic/deal/pool.h"

namespace ws::arithmetic {

Makers unitConversions(Quantity quantity);

} // namespace ws::arithmetic
