// Typed characters as the outline of a maze.
#pragma once

#include "core/generators/maze/ground/shapes.h"
#include "core/page/drawing.h"

namespace ws::maze {

constexpr FontRole letteringFont = FontRole::Bold;

/// `text` in fattened letters, side by side or stacked, whichever suits a box of these
/// proportions. It has no parts if no character has ink.
Silhouette lettering(const QString &text, QSizeF box);

} // namespace ws::maze
