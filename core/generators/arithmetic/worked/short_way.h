// 简便计算: finding the law that makes a calculation easy, from its numbers alone.
#pragma once

#include "core/generators/arithmetic/maths/problem.h"

namespace ws::arithmetic {

/// The lines down to the value. None if no law helps, or it is written the short way already.
std::vector<Tokens> shortWayOf(TokenSpan expression);

bool hasShortWay(const Problem &problem);

} // namespace ws::arithmetic
