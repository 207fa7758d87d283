// Draws one row of a pattern.
#pragma once

#include "core/generators/tracing/style.h"
#include "core/generators/tracing/task.h"
#include "core/settings/field.h"

namespace ws::tracing {

/// A row from the origin, `style.rowMm` high. Only hints and pictures reach out of it, by less
/// than `style.marginMm()`.
Drawing drawRow(const Task &task, double widthMm, const Style &style);

/// A piece of such a row within pictureSize, to choose the pattern by.
Drawing rowSample(const Pattern &pattern);

} // namespace ws::tracing
