// What a problem in whole numbers must satisfy. The teacher's own settings and most of the named
// skills are both stated this way.
#pragma once

#include "core/generators/arithmetic/maths/problem.h"

#include <QList>

#include <algorithm>

namespace ws::arithmetic {

constexpr int largestNumber = 1'000'000;

enum class Frequency { Never, Any, Always };

/// The multiples of `step` from `low` to `high`.
struct Range
{
    qint64 low = 0;
    qint64 high = largestNumber;
    qint64 step = 1;

    bool isEmpty() const { return (low + step - 1) / step * step > high; }
    bool holds(qint64 value) const { return value >= low && value <= high && value % step == 0; }
    Range within(qint64 least, qint64 most) const
    {
        return {std::max(low, least), std::min(high, most), step};
    }
};

struct WholeRules
{
    QList<Sign> operators;
    qint64 max = largestNumber; ///< Binds every operand, every step and the result.
    int operands = 2;
    Range first;
    Range others;
    Range result;
    Frequency carry = Frequency::Any;       ///< In every + and −.
    QList<int> tables;                      ///< If there are any, every × and ÷ is a fact of one.
    Frequency remainder = Frequency::Never; ///< With two operands only.
    Frequency brackets = Frequency::Never;
    bool mixesLevels = false; ///< Each problem has a + or − and also a × or ÷.
    bool wholeTens = false;   ///< Every operand but one that multiplies or divides.
    bool trivial = false;     ///< Allows + 0, × 1, 7 − 7 and the like.
};

} // namespace ws::arithmetic
