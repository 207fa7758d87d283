// How far the marks of a drawing reach.
#pragma once

#include "core/page/page.h"

namespace ws::test {

/// The box around all the ink that shows on `side`, with half of each line's width on every side.
QRectF inkExtent(const Drawing &drawing, Side side = Side::Key);

} // namespace ws::test
