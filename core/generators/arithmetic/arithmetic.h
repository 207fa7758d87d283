// Arithmetic (口算): the daily sheet for grades 1 to 6.
#pragma once

#include "core/generators/generator.h"

namespace ws::arithmetic {

const Generator &generator();

} // namespace ws::arithmetic
