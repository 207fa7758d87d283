// Draws a full-page path that leads one picture to another.
#pragma once

#include "core/generators/tracing/patterns.h"
#include "core/generators/tracing/style.h"
#include "core/writing/pictures.h"

namespace ws::tracing {

Drawing drawPathPage(const Pattern &pattern, QSizeF area, const Style &style,
                     writing::Journey journey, Random &random);

/// The page in miniature, within pictureSize, to choose the pattern by.
Drawing pathSample(const Pattern &pattern);

} // namespace ws::tracing
