// Problems with decimals and percentages.
#pragma once

#include "core/generators/arithmetic/deal/pool.h"

namespace ws::arithmetic {

/// The numbers whose digits run from `low` to `high`, with `places` of them after the point:
/// {11, 99, 1} is 1.1 to 9.9. None ends in a zero after the point, and none is 1.
struct Digits
{
    int low = 0;
    int high = 0;
    int places = 0;
};

/// For a division `first` is the quotient, so that it always comes out.
Makers decimals(Digits first, Sign sign, Digits second);

/// Multiplying and dividing by 10, 100 and 1000.
Makers movingThePoint();

Makers percentagesOfNumbers();
Makers percentageConversions();

} // namespace ws::arithmetic
