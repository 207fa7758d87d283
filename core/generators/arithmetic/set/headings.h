// The words above a part. The sheet adds the numbers and the marks.
#pragma once

#include "core/generators/arithmetic/part.h"

namespace ws::arithmetic {

/// What it practises.
QString partName(const PartSettings &settings);

/// The teacher's own, or else what the pupil is to do. Empty where the problems alone say that.
QString headingOf(const PartProblems &part, const Settings &settings, bool mixed);

} // namespace ws::arithmetic
