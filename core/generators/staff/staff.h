// Music manuscript paper: staves, tablature and bar lines for numbered notation.
#pragma once

#include "core/generators/generator.h"

namespace ws::staff {

const Generator &generator();

} // namespace ws::staff
