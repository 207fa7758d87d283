// Pen control (控笔): lines, shapes and paths for children who are learning to steer a pencil.
#pragma once

#include "core/generators/generator.h"

namespace ws::tracing {

const Generator &generator();

} // namespace ws::tracing
