#pragma once

#include "core/page/drawing.h"

#include <QSizeF>

namespace ws {

enum class Palette { Colour, Grey, Duplicator };

/// Which of a drawing's two readings is wanted.
enum class Side { Sheet, Key };

/// One side of a leaf of paper, ready for any renderer.
struct Page
{
    QSizeF sizeMm;
    Drawing drawing;
    Side side = Side::Sheet;
    Palette palette = Palette::Colour;
};

} // namespace ws
