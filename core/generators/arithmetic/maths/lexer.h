// Cutting a typed problem into tokens, however a keyboard or an input method spelled them.
#pragma once

#include "core/base/result.h"
#include "core/generators/arithmetic/maths/problem.h"

namespace ws::arithmetic {

/// With plain forms for full-width characters, and for all spaces but the tab.
QString narrowed(QString text);

/// The tokens in any order. A blank is a number or, for ○, a relation, with `blank` set.
Result<Tokens> readTokens(const QString &typed);

} // namespace ws::arithmetic
