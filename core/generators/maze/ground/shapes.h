// The outlines that a maze can take.
#pragma once

#include "core/generators/maze/ground/grid.h"
#include "core/page/drawing.h"

#include <vector>

namespace ws::maze {

enum class Shape {
    Page,
    Square,
    Heart,
    Star,
    Diamond,
    Flower,
    Apple,
    House,
    Tree,
    Fish,
    Butterfly,
    Cat,
    Text,
};

/// Whether it takes the whole grid, with nothing cut away.
constexpr bool isPlain(Shape shape)
{
    return shape == Shape::Page || shape == Shape::Square;
}

Hue hueOf(Shape shape);

struct Silhouette
{
    std::vector<QPainterPath> parts; ///< They may overlap.
    double limb = 0; ///< The width of a typical stroke or limb, which cells must be able to show.

    QRectF bounds() const;
    /// For each cell, whether its centre is inside.
    Flags cover(const Grid &grid) const;
    /// The distance from the origin to its farthest point.
    double reach() const;
    /// As large as `box` allows, and centred on the origin.
    Silhouette fitted(QSizeF box) const;
};

/// Has no parts for the shapes that are not pictures: Page, Square and Text.
Silhouette silhouetteOf(Shape shape);

/// A five-pointed star about the origin, plump enough to hold corridors.
QPainterPath starOutline(double radius);

} // namespace ws::maze
