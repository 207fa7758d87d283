#include "core/generators/arithmetic/worked/together.h"

#include "core/generators/arithmetic/maths/expression.h"

namespace ws::arithmetic {
namespace {

/// From right to left, so that doing one moves none of the rest.
void collectReady(TokenSpan part, const Token *start, std::vector<size_t> &places)
{
    const auto [left, sign, right] = halves(part);
    if (sign == Sign::None)
        return;
    if (left.size() == 1 && right.size() == 1 && !hasLetter(part)) {
        places.push_back(left.data() + 1 - start);
        return;
    }
    collectReady(right, start, places);
    collectReady(left, start, places);
}

} // namespace

bool workTogether(Tokens &expression)
{
    dropBracketsAroundNumbers(expression);
    std::vector<size_t> places;
    collectReady(expression, expression.data(), places);
    bool worked = false;
    for (const size_t at : places)
        worked = doOperation(expression, at) || worked;
    return worked;
}

} // namespace ws::arithmetic
