// From settings to the problems of each part. Nothing here knows of pages.
#pragma once

#include "core/generators/arithmetic/deal/pool.h"
#include "core/generators/arithmetic/part.h"

#include <stop_token>

namespace ws::arithmetic {

struct DealtParts
{
    Parts parts; ///< One for each of Settings::parts.
    QStringList warnings;
};

Result<DealtParts> dealParts(const Settings &settings, Seed seed, const std::stop_token &stop,
                             const Usage &otherDays = {});

/// None for typed problems.
Makers makersOf(const PartSettings &settings, Form form);

/// A problem by the part's rules whose fact is not among `taken`, with the signs of `old` if one
/// is left.
Result<Problem> anotherProblem(const PartSettings &settings, const Problem &old,
                               const QSet<QString> &taken, Seed seed);

/// The refusal of a typed problem that is not in the part's form.
Error wrongForm(Form form);

} // namespace ws::arithmetic
