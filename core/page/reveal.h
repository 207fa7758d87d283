// Showing a key a step at a time.
#pragma once

#include "core/page/drawing.h"

#include <limits>
#include <set>

namespace ws {

/// How far a key is shown: not at all, up to an Item::step, or whole.
using Reveal = int;
constexpr Reveal nothingRevealed = 0;
constexpr Reveal allRevealed = std::numeric_limits<int>::max();

/// Each stage that shows more of the key than the one before. None if there is no key.
std::set<Reveal> revealsOf(const Drawing &drawing);

/// What is to be seen at a stage, whichever side it is read with.
Drawing revealed(const Drawing &drawing, Reveal reveal);

/// Around the ink of both sides.
QRectF inkBox(const Drawing &drawing);

} // namespace ws
