#pragma once

#include "core/generators/generator.h"

namespace ws {

/// Every generator, in the order of the tabs.
const std::vector<const Generator *> &catalogue();

Result<const Generator *> findGenerator(const QString &id);

} // namespace ws
