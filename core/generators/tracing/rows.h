// Draws one row of a pattern.
#pragma once

#include "core/generators/tracing/patterns.h"
#include "core/generators/tracing/style.h"
#include "core/settings/field.h"
#include "core/writing/pictures.h"

namespace ws::tracing {

/// A row from the origin, `style.rowMm` high. Only hints and pictures reach out of it, by less
/// than `style.marginMm()`. A corridor leads along `journey`.
Drawing drawRow(const Pattern &pattern, double widthMm, const Style &style,
                writing::Journey journey, Random &random);

/// A piece of such a row within pictureSize, to choose the pattern by.
Drawing rowSample(const Pattern &pattern);

} // namespace ws::tracing
