// What makes a problem go wrong, so that another can be found that is hard in the same way.
#pragma once

#include "core/generators/arithmetic/maths/problem.h"

namespace ws::arithmetic {

struct Traps
{
    int carries = 0; ///< Borrows too.
    bool borrowsAcrossZero = false;
    bool hasZeroInside = false;  ///< In a factor or a quotient.
    bool hasZeroAtEnd = false;   ///< Likewise.
    bool hasUnlikeParts = false; ///< Denominators, or numbers of decimal places.

    bool operator==(const Traps &) const = default;
};

Traps trapsOf(const Problem &problem);

/// The same operations, brackets, units and blanks, on the same kinds of number.
bool hasSameOutline(const Problem &a, const Problem &b);
/// Of two with the same outline: whether their given numbers have as many digits.
bool hasSameLengths(const Problem &a, const Problem &b);

/// The one that a teacher would name. Empty if there is none.
QString trapName(const Problem &problem);

} // namespace ws::arithmetic
