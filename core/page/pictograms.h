// Small line pictures of everyday things. Each is named by its emoji, and comes from Noto Emoji.
#pragma once

#include "core/page/drawing.h"

namespace ws {

/// Within a square of side 1 whose middle is the origin. Null if there is no such picture.
std::shared_ptr<const Drawing> pictogram(char32_t emoji);

} // namespace ws
