// The custom skill: from the teacher's settings to recipes, or to the reason why there are none.
#pragma once

#include "core/base/result.h"
#include "core/generators/arithmetic/deal/pool.h"
#include "core/generators/arithmetic/settings.h"

namespace ws::arithmetic {

Recipes customRecipes(const SectionSettings &section);

/// For a section with no problems: names the setting whose change would give some.
Error customConflict(const SectionSettings &section);

/// Names each chosen operation that the other settings rule out, and each table that they cut.
QStringList customWarnings(const SectionSettings &section, const std::vector<Problem> &problems);

/// Such as "Adding within 20".
QString customName(const SectionSettings &section);

} // namespace ws::arithmetic
