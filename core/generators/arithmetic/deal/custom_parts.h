// The custom skill in decimals or fractions.
#pragma once

#include "core/generators/arithmetic/deal/pool.h"

namespace ws::arithmetic {

struct PartSettings;

Makers customPartsMakers(const PartSettings &part, const QList<Sign> &operators);

} // namespace ws::arithmetic
