// Repeats a pattern's figure along a row, at the size and in the rhythm of a variation.
#pragma once

#include "core/generators/tracing/patterns.h"

namespace ws::tracing {

/// The repeats of a figure from left to right, in millimetres.
using Beats = QList<writing::Strokes>;

/// Beats whose centre lines keep within `box`. Those of a line or corridor span it exactly, each
/// beginning where the last ended; those of Form::Cell stand in squares as high as the box.
/// `rowMm` sets the pace; it exceeds the height of the box where a corridor's walls need room.
Beats beatsIn(const QRectF &box, double rowMm, const Pattern &pattern, Variation variation);

/// The beats of a line or corridor as one stroke.
QPainterPath joined(const Beats &beats);

} // namespace ws::tracing
