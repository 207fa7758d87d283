#include "core/generators/arithmetic/maths/working_order.h"

#include <algorithm>

namespace ws::arithmetic {

namespace {

constexpr int givenStep = 1;
/// Zeros are added and points moved before the work begins.
constexpr int preparingStep = 2;
constexpr int firstWorkingStep = 3;
constexpr int lastWorkingStep = mostWorkingSteps - 1;

int lastColumnOf(int row, const Working &working)
{
    int last = 0;
    for (const Mark &mark : working.marks)
        last = mark.row == row ? std::max(last, mark.column) : last;
    return last;
}

/// Each digit of the quotient comes with its product, and then what is left with the next digit.
int stepInDivision(int row, int column, const Working &working)
{
    if (row == 1)
        return preparingStep;
    if (row > working.bars.back().row && row > 0)
        return lastWorkingStep;
    const int place = row == 0 ? column : lastColumnOf(row, working);
    return firstWorkingStep + 2 * place + (row % 2 == 0 ? 1 : 0);
}

} // namespace

int stepOf(const Mark &mark, const Working &working)
{
    const Bar &first = working.bars.front();
    if (mark.given)
        return givenStep;
    if (first.hooked)
        return stepInDivision(mark.row, mark.column, working);
    if (mark.kind == Mark::Kind::Strike)
        return lastWorkingStep;
    // Long multiplication goes a row at a time, and everything else a column at a time.
    if (working.bars.size() > 1)
        return firstWorkingStep + mark.row + (mark.kind == Mark::Kind::Carry ? 1 : 0);
    const bool isForNextColumn = mark.kind == Mark::Kind::Carry || mark.kind == Mark::Kind::Borrow;
    if (mark.row == 0 && !isForNextColumn)
        return preparingStep;
    return firstWorkingStep + first.last - mark.column - (isForNextColumn ? 1 : 0);
}

int stepOf(const Bar &bar, const Working &working)
{
    if (bar.given)
        return givenStep;
    return working.bars.front().hooked ? stepInDivision(bar.row, 0, working)
                                       : firstWorkingStep + bar.row + 1;
}

} // namespace ws::arithmetic
