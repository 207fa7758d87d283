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
    Ratio,
    About, ///< ≈. Its token's number is the place to round to, or 0 for an estimate.
};

/// How a token is written, where its value does not tell.
enum class Spelling {
    Usual,
    Letter,    ///< The x of an equation. It is a blank, and holds the solution.
    Unwritten, ///< The × of 3x.
    Square,    ///< A bracket.
    Recurring, ///< A fraction as a decimal without end.
    Borrowed,  ///< A mixed number that has lent 1 to its fraction: 2 9/6.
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
    return sign == Sign::Equals || sign == Sign::Less || sign == Sign::Greater
           || sign == Sign::About;
}

struct Token
{
    Token(Sign symbol) : sign(symbol) {}
    Token(Number value) : number(value) {}
    Token(Unit measure) : sign(Sign::UnitName), unit(measure) {}

    bool isNumber() const { return sign == Sign::None; }
    bool isLetter() const { return spelling == Spelling::Letter; }
    bool isStacked() const
    {
        return isNumber() && number.isStacked() && !isLetter() && spelling != Spelling::Recurring;
    }

    Sign sign = Sign::None;
    bool blank = false; ///< The pupil writes it.
    Number number;
    Unit unit = Unit::Percent;
    Spelling spelling = Spelling::Usual;
    int places = 0; ///< A rounded number keeps this many, even if they end in zeros.
};

using Tokens = std::vector<Token>;
using TokenSpan = std::span<const Token>;

/// Holds exactly one relation.
using Problem = Tokens;

enum class Kind {
    Plain,
    Equation,
    Ratio,
    Estimate,
    Rounding,
    Recurring,
    MissingSigns,
    Amounts, ///< With units.
};

Kind kindOf(const Problem &problem);

Token blanked(Token token);
Token spelled(Token token, Spelling spelling);
Token letterX(const Number &solution);

Tokens operator+(Tokens first, TokenSpan second);
Tokens tokensOf(TokenSpan tokens);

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

bool hasLetter(TokenSpan tokens);
bool hasFraction(TokenSpan tokens);

/// The whole part, if it is written apart, and the numerator beside it.
struct WrittenFraction
{
    std::optional<qint64> whole;
    qint64 top = 0;
};

WrittenFraction writtenFraction(const Token &token);

QString tokenText(const Token &token);
/// With a `?` for each blank.
QString questionText(TokenSpan tokens);
QStringList answerTexts(const Problem &problem);
/// With the blanks filled in: the same for one fact wherever its blank is.
QString factText(TokenSpan tokens);

} // namespace ws::arithmetic
