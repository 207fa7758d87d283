// A calculation in columns (竖式) as a pupil is taught to write it, on a grid of one digit a cell.
#pragma once

#include "core/generators/arithmetic/maths/problem.h"

namespace ws::arithmetic {

struct Mark
{
    enum class Kind {
        Digit,
        Operator,
        Point,       ///< Just right of its cell.
        Carry,       ///< A small digit at the foot of its cell.
        Borrow,      ///< A dot over its cell.
        Strike,      ///< Through a zero that is not needed.
        PointStrike, ///< Through a point that has moved or is not needed.
    };

    Kind kind = Kind::Digit;
    int row = 0;
    int column = 0; ///< Grows to the right, and may be negative.
    QChar character;
    bool given = false; ///< Printed on a sheet whose columns are set out.
};

struct Bar
{
    int row = 0; ///< The row above it.
    int first = 0;
    int last = 0;
    bool given = false;
    bool hooked = false; ///< The sign of long division, which curves down at its left end.
};

struct Working
{
    std::vector<Mark> marks;
    std::vector<Bar> bars;
};

/// Expects a problem that suits Form::ColumnsBlank, and columnCheck() a plain one.
Working columnWorking(const Problem &problem);
/// 验算: the inverse operation, or a long multiplication with its factors exchanged.
Working columnCheck(const Problem &problem);

} // namespace ws::arithmetic
