// A short notation for the figures that are kept as data: letters, pictures and patterns.
//
// x runs right and y runs UP, as on graph paper. Commands and numbers are parted by spaces.
//
//     M x y                    move
//     L x y ...                straight lines
//     Q x y x y ...            quadratic curves
//     C x y x y x y ...        cubic curves
//     A x y rx ry from to      an arc about a centre, in degrees, rising anticlockwise
//     O x y rx ry              a whole ellipse, anticlockwise from its top
//     P x y                    a point, such as the dot of an i
//     Z                        close
//     |                        lift the pen: a new stroke begins
#pragma once

#include "core/writing/pen.h"

#include <string_view>

namespace ws::writing {

/// The strokes of `notation` with y running down, as on a page. For the program's own data only:
/// a mistake in it fails an assertion.
Strokes sketch(std::string_view notation);

Strokes mapped(const Strokes &strokes, const QTransform &transform);

QRectF boundsOf(const Strokes &strokes);

} // namespace ws::writing
