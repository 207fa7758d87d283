// The outlines that whole-number problems can have, such as (a + b) × c, before numbers go in.
#pragma once

#include "core/generators/arithmetic/deal/kinds/whole_rules.h"

namespace ws::arithmetic {

struct Shape
{
    Sign sign = Sign::None; ///< None for an operand.
    Range range;            ///< No value outside it can work, though not all inside it do.
    std::vector<Shape> sides;
    bool bracketed = false;
};

std::vector<Shape> shapesFor(const WholeRules &rules);

/// The largest factor in a times table: 9, or the table's own number beyond that.
constexpr qint64 tableLength(int table)
{
    return std::max(9, table);
}

} // namespace ws::arithmetic
