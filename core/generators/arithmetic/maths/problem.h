// A problem is a true statement, such as 17 ÷ 5 = 3 …… 2, with some of its tokens left blank.
// The sheet and the key are both drawn from that one statement.
#pragma once

#include "core/generators/arithmetic/maths/unit.h"

#include <QStringList>

#include <span>
#include <vector>

namespace ws::arithmetic {

enum class Sign {
    None, ///< The token is a number.
    Plus,
    Minus,
    Times,
    Divide,
    Open,
    Close,
    Equals,
    Less,
    Greater,
    Remainder,
    UnitName,
};

constexpr bool isAdditive(Sign sign)
{
    return sign == Sign::Plus || sign == Sign::Minus;
}

constexpr bool isMultiplicative(Sign sign)
{
    return sign == Sign::Times || sign == Sign::Divide;
}

constexpr bool isOperator(Sign sign)
{
    return isAdditive(sign) || isMultiplicative(sign);
}

constexpr bool isRelation(Sign sign)
{
    return sign == Sign::Equals || sign == Sign::Less || sign == Sign::Greater;
}

struct Token
{
    Token(Sign symbol) : sign(symbol) {}
    Token(Number value) : number(value) {}
    Token(Unit measure) : sign(Sign::UnitName), unit(measure) {}

    bool isNumber() const { return sign == Sign::None; }

    Sign sign = Sign::None;
    bool blank = false; ///< The pupil writes it.
    Number number;
    Unit unit = Unit::Percent;
};

using Tokens = std::vector<Token>;
using TokenSpan = std::span<const Token>;

/// Holds exactly one relation.
using Problem = Tokens;

Token blanked(Token token);

/// `expression` = `result`, with the result blank.
Problem equation(Tokens expression, const Number &result);
/// With the quotient and the remainder blank.
Problem divisionWithRemainder(qint64 dividend, qint64 divisor);
/// The blank relation that holds between two values.
Token relationBetween(const Number &left, const Number &right);

/// What stands before and after the relation.
TokenSpan leftSide(const Problem &problem);
TokenSpan rightSide(const Problem &problem);

bool contains(TokenSpan tokens, Sign sign);

QString tokenText(const Token &token);
/// With a `?` for each blank.
QString questionText(TokenSpan tokens);
QStringList answerTexts(const Problem &problem);
/// With the blanks filled in: the same for one fact wherever its blank is.
QString factText(const Problem &problem);

} // namespace ws::arithmetic
