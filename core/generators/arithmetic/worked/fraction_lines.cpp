#include "core/generators/arithmetic/worked/fraction_lines.h"

#include "core/generators/arithmetic/maths/expression.h"

#include <numeric>

namespace ws::arithmetic {
namespace {

/// Longer terms could overflow, and nobody works them by hand.
constexpr qint64 largestWorkedTerm = 999'999;

bool isWorkable(const Number &a, const Number &b)
{
    return (a.isStacked() || b.isStacked()) && a.top > 0 && b.top > 0
           && std::max({a.top, a.bottom, b.top, b.bottom}) <= largestWorkedTerm;
}

Number over(qint64 bottom, const Number &number)
{
    return {number.top * (bottom / number.bottom), bottom,
            std::max(number.notation, Notation::Fraction)};
}

/// Rewrites one operation of a line, and keeps each state that reads differently.
class OperationWriter
{
public:
    OperationWriter(Tokens line, size_t at) : m_line(std::move(line)), m_at(at) {}

    void write(const Token &a, Sign sign, const Token &b, bool cancels = false)
    {
        const QString before = factText(m_line);
        m_line[m_at - 1] = a;
        m_line[m_at] = sign;
        m_line[m_at + 1] = b;
        if (factText(m_line) != before)
            m_lines.push_back({m_line, Sign::Equals, cancels});
    }

    WorkLines lines() const { return m_lines; }

private:
    Tokens m_line;
    size_t m_at;
    WorkLines m_lines;
};

WorkLines addingLines(const Tokens &line, size_t at)
{
    const Number &a = line[at - 1].number;
    const Number &b = line[at + 1].number;
    const Sign sign = line[at].sign;
    const qint64 bottom = std::lcm(a.bottom, b.bottom);
    const bool inMixed = std::max(a.notation, b.notation) == Notation::Mixed;
    // Beside a mixed number, wholes are reckoned apart.
    const auto common = [&](const Number &n) {
        return inMixed && n.top % n.bottom == 0 ? n : over(bottom, n);
    };
    const Number left = over(bottom, a);
    const Number right = over(bottom, b);

    OperationWriter writer(line, at);
    writer.write(common(a), sign, common(b));
    if (inMixed && sign == Sign::Minus && left.top % bottom < right.top % bottom) {
        const Number lending{left.top, bottom, Notation::Mixed};
        writer.write(left.top == bottom ? left : spelled(lending, Spelling::Borrowed), sign,
                     common(b));
    }
    WorkLines lines = writer.lines();
    const qint64 top = sign == Sign::Plus ? left.top + right.top : left.top - right.top;
    if (line.size() == 3 && top > 0 && std::gcd(top, bottom) > 1 && (!inMixed || top % bottom != 0))
        lines.push_back({{Number{top, bottom, inMixed ? Notation::Mixed : Notation::Fraction}}});
    return lines;
}

WorkLines multiplyingLines(const Tokens &line, size_t at)
{
    const Number a = fraction(line[at - 1].number.top, line[at - 1].number.bottom);
    Number b = fraction(line[at + 1].number.top, line[at + 1].number.bottom);
    OperationWriter writer(line, at);
    writer.write(a, line[at].sign, b);
    if (line[at].sign == Sign::Divide)
        std::swap(b.top, b.bottom);
    writer.write(a, Sign::Times, b);
    const qint64 down = std::gcd(a.top, b.bottom);
    const qint64 up = std::gcd(b.top, a.bottom);
    writer.write(fraction(a.top / down, a.bottom / up), Sign::Times,
                 fraction(b.top / up, b.bottom / down), true);
    return writer.lines();
}

} // namespace

WorkLines fractionLines(const Tokens &line, size_t at)
{
    if (!isWorkable(line[at - 1].number, line[at + 1].number))
        return {};
    return isAdditive(line[at].sign) ? addingLines(line, at) : multiplyingLines(line, at);
}

WorkLines reducingLines(const Number &given, const Number &answer)
{
    if (given.notation != Notation::Fraction || answer.bottom >= given.bottom
        || answer.notation != Notation::Fraction)
        return {};
    return {{{answer}, Sign::Equals, true}};
}

WorkLines comparingLines(const Problem &problem)
{
    const Number &a = problem[0].number;
    const Number &b = problem[2].number;
    if (!isWorkable(a, b) || a.bottom == b.bottom)
        return {};
    const qint64 bottom = std::lcm(a.bottom, b.bottom);
    return {{{over(bottom, a), problem[1].sign, over(bottom, b)}, Sign::None}};
}

} // namespace ws::arithmetic
