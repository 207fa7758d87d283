// The forms in which a fact can be asked, and where its blank goes.
#pragma once

#include "core/base/random.h"
#include "core/generators/arithmetic/maths/problem.h"

namespace ws::arithmetic {

enum class Form {
    Usual, ///< Only in settings: whichever form the skill has.
    Line,
    Columns,      ///< 竖式, set out.
    ColumnsBlank, ///< 竖式, for the pupil to set out.
    Steps,        ///< 脱式.
    Compare,
    Bond,     ///< 分与合.
    SplitTen, ///< 凑十法 and 破十法.
    Worked,   ///< The working goes on along the line.
};

enum class BlankPlace { Result, Operand, Mixed };

constexpr bool isColumnForm(Form form)
{
    return form == Form::Columns || form == Form::ColumnsBlank;
}

constexpr bool hasMovableBlank(Form form)
{
    return form == Form::Line || form == Form::Bond;
}

/// Whether it is plain, with an operator on the left and only its result on the right.
bool isCalculation(const Problem &problem);

/// Whether its relation is the blank.
bool isComparison(const Problem &problem);

/// Whether a fact, as a maker gives it, can be asked in this form.
bool suitsForm(const Problem &problem, Form form);

/// Whether a finished problem can be printed in this form.
bool isInForm(const Problem &problem, Form form);

/// Moves blanks from results to operands, but never to one that could have two answers.
void placeBlanks(std::vector<Problem> &problems, BlankPlace place, Random &random);

/// Sets each calculation against a number near its result, so that <, = and > come equally often.
/// No number goes beyond the largest that the problems already hold.
void turnIntoComparisons(std::vector<Problem> &problems, Random &random);

/// How 凑十法 or 破十法 takes one operand apart.
struct TenSplit
{
    bool splitsFirst = false;
    qint64 inner = 0;  ///< The part that goes with the other operand.
    qint64 outer = 0;  ///< The part that is added at the end.
    qint64 joined = 0; ///< What the inner part and the other operand give.
};

TenSplit tenSplit(const Problem &problem);

} // namespace ws::arithmetic
