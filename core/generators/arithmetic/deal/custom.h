// The custom skill: from the teacher's settings to makers, or to the reason why there are none.
#pragma once

#include "core/base/result.h"
#include "core/generators/arithmetic/deal/pool.h"
#include "core/generators/arithmetic/settings.h"

namespace ws::arithmetic {

Makers customMakers(const PartSettings &part);

/// For a part with no problems: names the setting whose change would give some.
Error customConflict(const PartSettings &part);

/// Names each chosen operation that the other settings rule out, and each table that they cut.
QStringList customWarnings(const PartSettings &part, const std::vector<Problem> &problems);

/// Such as "Adding within 20".
QString customName(const PartSettings &part);

} // namespace ws::arithmetic
