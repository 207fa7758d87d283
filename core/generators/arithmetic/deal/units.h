// Converting between units, in whole numbers.
#pragma once

#include "core/generators/arithmetic/deal/pool.h"

namespace ws::arithmetic {

enum class Quantity { Money, Length, Mass, Time };

Recipes unitConversions(Quantity quantity);

} // namespace ws::arithmetic
