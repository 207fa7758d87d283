// What stands in the cells: digits, letters, or shapes for children who cannot write yet.
#pragma once

#include <QPainterPath>
#include <QString>

#include <array>

namespace ws::sudoku {

enum class Symbols { Digits, Letters, Shapes };

inline constexpr std::array allSymbols{Symbols::Digits, Symbols::Letters, Symbols::Shapes};

/// What files and scripts hold.
QString symbolsId(Symbols symbols);

/// The digit or letter itself, or the name of the shape.
QString symbolName(Symbols symbols, int digit);

/// The outline that stands for `digit`, within a square of `side` around `centre`.
/// The first ones are the easiest to draw, since small grids use only those.
QPainterPath shapeOutline(int digit, QPointF centre, double side);

} // namespace ws::sudoku
