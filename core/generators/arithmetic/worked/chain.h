// A run of + and −, or of × and ÷, as a list whose members may change places.
#pragma once

#include "core/generators/arithmetic/maths/problem.h"

namespace ws::arithmetic {

enum class Level { Sum, Product };

struct Link
{
    Tokens tokens;
    bool inverse = false; ///< It is taken away, or divides.

    bool isNumber() const { return tokens.size() == 1; }
    const Number &number() const { return tokens.front().number; }
};

using Chain = std::vector<Link>;

Sign signOf(Level level, bool inverse);

/// Brackets of the same level are opened: a − (b + c) has three links.
Chain chainOf(TokenSpan expression, Level level);
/// A link of several numbers gets brackets, unless it is a product within a sum.
Tokens expressionOf(const Chain &chain, Level level);

/// Brings together the numbers that make round ones, by the commutative and associative laws.
/// None if no two do. Expects links that are numbers.
std::optional<Tokens> regrouped(const Chain &chain, Level level);

} // namespace ws::arithmetic
