// A character or word as a teacher writes it on the board.
#pragma once

#include "core/generators/copybook/set/canvas.h"

namespace ws::copybook {

/// For Block::drawAlone: pale in its cells, and then written a stroke at a time.
std::function<Drawing()> demonstration(const Word &word, const Grid &grid);

} // namespace ws::copybook
