#include "core/generators/arithmetic/worked/balancing.h"

#include "core/generators/arithmetic/maths/equations.h"
#include "core/generators/arithmetic/maths/expression.h"
#include "core/generators/arithmetic/maths/shaped.h"
#include "core/generators/arithmetic/worked/together.h"

#include <algorithm>

namespace ws::arithmetic {
namespace {

Number magnitude(Number number)
{
    number.top = std::abs(number.top);
    return number;
}

/// A number before x needs no sign.
Tokens productOf(TokenSpan a, TokenSpan b)
{
    if (hasLetter(a) && !hasLetter(b))
        std::swap(a, b);
    const bool isShort = a.size() == 1 && !hasLetter(a) && b.size() == 1 && hasLetter(b);
    return joined(a, spelled(Sign::Times, isShort ? Spelling::Unwritten : Spelling::Usual), b);
}

Sign undoing(Sign sign)
{
    if (isAdditive(sign))
        return sign == Sign::Plus ? Sign::Minus : Sign::Plus;
    return sign == Sign::Times ? Sign::Divide : Sign::Times;
}

class Balance
{
public:
    explicit Balance(const Problem &problem)
        : m_x(std::ranges::find_if(problem, &Token::isLetter)->number),
          m_left(tokensOf(leftSide(problem))), m_right(tokensOf(rightSide(problem))),
          m_last(factText(problem))
    {
    }

    std::vector<Tokens> solve()
    {
        removeRatios();
        calculate();
        if (!hasLetter(m_left))
            turnRound();
        if (std::ranges::count_if(m_left + m_right, &Token::isLetter) > 1)
            gatherLetters();
        while (m_left.size() > 1 && undoLastOperation()) {
        }
        write({letterX(m_x)}, {m_x});
        return m_lines;
    }

private:
    /// Sets both sides, and writes them down unless they read as before.
    void write(Tokens left, Tokens right)
    {
        m_left = tokensOf(unbracketed(left));
        m_right = tokensOf(unbracketed(right));
        const Tokens line = m_left + Tokens{Sign::Equals} + m_right;
        if (const QString text = factText(line); std::exchange(m_last, text) != text)
            m_lines.push_back(line);
    }

    void turnRound() { write(m_right, m_left); }

    void calculate()
    {
        Tokens left = m_left;
        Tokens right = m_right;
        while (workTogether(left) || workTogether(right)) {
        }
        write(left, right);
    }

    /// In a proportion the outer terms have the same product as the inner.
    void removeRatios()
    {
        const auto [a, first, b] = halves(m_left);
        const auto [c, second, d] = halves(m_right);
        if (first == Sign::Ratio && second == Sign::Ratio) {
            const Tokens outer = productOf(a, d);
            const Tokens inner = productOf(b, c);
            hasLetter(outer) ? write(outer, inner) : write(inner, outer);
        } else {
            write(first == Sign::Ratio ? joined(a, Sign::Divide, b) : m_left,
                  second == Sign::Ratio ? joined(c, Sign::Divide, d) : m_right);
        }
    }

    Tokens termOf(const Number &slope) const
    {
        return isEqual(magnitude(slope), {1}) ? Tokens{letterX(m_x)}
                                              : shaped(u"a·x", {magnitude(slope)}, m_x);
    }

    Tokens sideOf(const Linear &side) const
    {
        const Tokens constant{magnitude(side.constant)};
        if (side.slope.top == 0)
            return constant;
        if (side.slope.top < 0)
            return joined(constant, Sign::Minus, termOf(side.slope));
        if (side.constant.top == 0)
            return termOf(side.slope);
        return joined(termOf(side.slope), side.constant.top > 0 ? Sign::Plus : Sign::Minus,
                      constant);
    }

    void simplifySides()
    {
        const auto left = linearOf(m_left);
        const auto right = linearOf(m_right);
        if (left && right)
            write(sideOf(*left), sideOf(*right));
    }

    void doToBoth(Sign sign, const Tokens &operand)
    {
        write(joined(m_left, sign, operand), joined(m_right, sign, operand));
    }

    /// x + 2.4x becomes (1 + 2.4)x.
    void takeOutLetter()
    {
        const auto [first, sign, second] = halves(m_left);
        const auto coefficient = [](TokenSpan term) -> std::optional<Number> {
            if (!term.back().isLetter() || std::ranges::count_if(term, &Token::isLetter) > 1)
                return std::nullopt;
            if (term.size() == 3 && term[1].sign == Sign::Times)
                return term[0].number;
            return term.size() == 1 ? std::optional(Number{1}) : std::nullopt;
        };
        if (isAdditive(sign) && coefficient(first) && coefficient(second)) {
            write(shaped(sign == Sign::Plus ? u"(a+b)·x" : u"(a−b)·x",
                         {*coefficient(first), *coefficient(second)}, m_x),
                  m_right);
        }
    }

    /// Leaves one x, on the left, without taking either side below zero.
    void gatherLetters()
    {
        takeOutLetter();
        simplifySides();
        const auto left = linearOf(m_left);
        const auto right = linearOf(m_right);
        if (!left || !right)
            return;
        const bool turns =
            left->slope.top == 0
            || (right->slope.top != 0 && std::is_lt(compare(left->slope, right->slope)));
        if (turns)
            turnRound();
        const auto [slope, constant] = turns ? *left : *right;
        if (slope.top == 0)
            return;
        if (constant.top < 0) {
            doToBoth(Sign::Plus, {magnitude(constant)});
            simplifySides();
        }
        doToBoth(slope.top > 0 ? Sign::Minus : Sign::Plus, termOf(slope));
        simplifySides();
    }

    bool undoLastOperation()
    {
        const Tokens left = m_left;
        const Tokens right = m_right;
        const auto [first, sign, second] = halves(left);
        const bool leads = hasLetter(first);
        const Tokens unknown = tokensOf(leads ? first : second);
        const Tokens known = tokensOf(leads ? second : first);
        if (sign == Sign::None || hasLetter(known) || hasLetter(right))
            return false;
        if (!leads && (sign == Sign::Minus || sign == Sign::Divide)) {
            // x is taken away or divides, so it goes across first.
            const Tokens across = sign == Sign::Minus ? joined(right, Sign::Plus, unknown)
                                                      : productOf(right, unknown);
            write(joined(left, undoing(sign), unknown), across);
            write(known, across);
            turnRound();
            return true;
        }
        doToBoth(undoing(sign), known);
        const auto value = evaluate(m_right);
        if (value)
            write(unknown, {unknown.size() == 1 ? m_x : *value});
        return value.has_value();
    }

    Number m_x;
    Tokens m_left;
    Tokens m_right;
    QString m_last;
    std::vector<Tokens> m_lines;
};

} // namespace

std::vector<Tokens> balancingLines(const Problem &problem)
{
    return Balance(problem).solve();
}

Tokens checkedSide(TokenSpan side)
{
    Tokens filled;
    for (const Token &token : side)
        filled.push_back(token.isNumber() ? Token(token.number) : Token(token.sign));
    return filled.size() == 1 ? filled : filled + Tokens{Sign::Equals, *evaluate(side)};
}

} // namespace ws::arithmetic
