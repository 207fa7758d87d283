// Making and inspecting sheets in tests.
#pragma once

#include "core/generators/generator.h"
#include "core/page/page.h"

#include <QImage>

namespace ws::test {

/// The body of an upright A4 page with the default header.
QSizeF a4Area();

/// Checks `values`, fills in the defaults and generates.
Result<ExercisePtr> generate(const Generator &generator, const QJsonObject &values, Seed seed = 1,
                             QSizeF area = a4Area());

/// A body alone on white, with its origin at the first pixel.
QImage render(const Drawing &body, Side side, double pixelsPerMm, QSizeF area = a4Area(),
              Palette palette = Palette::Colour);

/// Each visible run of text, in painting order.
QStringList texts(const Drawing &drawing, Side side);

} // namespace ws::test
