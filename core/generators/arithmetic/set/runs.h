// Each part becomes a run, with a block of one size for each of its problems.
#pragma once

#include "core/generators/arithmetic/part.h"
#include "core/generators/generator.h"

namespace ws::arithmetic {

/// Refuses a problem that is larger than the page.
Result<Setting> setParts(Parts parts, const Settings &settings, const Room &room);

} // namespace ws::arithmetic
