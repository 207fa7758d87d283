// The teacher's own questions: blanks, choices, true or false, and problems.
#pragma once

#include "core/generators/generator.h"

namespace ws::own {

const Generator &generator();

} // namespace ws::own
