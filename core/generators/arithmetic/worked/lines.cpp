#include "core/generators/arithmetic/worked/lines.h"

#include "core/generators/arithmetic/maths/expression.h"
#include "core/generators/arithmetic/maths/forms.h"
#include "core/generators/arithmetic/maths/rounding.h"
#include "core/generators/arithmetic/maths/shaped.h"
#include "core/generators/arithmetic/maths/solving.h"
#include "core/generators/arithmetic/worked/balancing.h"
#include "core/generators/arithmetic/worked/fraction_lines.h"
#include "core/generators/arithmetic/worked/short_way.h"

#include <numeric>

namespace ws::arithmetic {
namespace {

/// All but the last line, which is the value.
WorkLines linesInOrder(TokenSpan expression)
{
    WorkLines lines;
    Tokens line = withSquareBrackets(expression);
    dropBracketsAroundNumbers(line);
    while (line.size() > 1) {
        const size_t at = nextOperation(line);
        const WorkLines preparing = fractionLines(line, at);
        lines.insert(lines.end(), preparing.begin(), preparing.end());
        if (!doOperation(line, at) || line.size() == 1)
            break;
        lines.push_back({line});
    }
    return lines;
}

/// Both terms are made whole, and then divided by what they share.
WorkLines simplifyingLines(const Number &a, const Number &b)
{
    if (a.isWhole() && b.isWhole()) {
        const Number shared{std::gcd(a.top, b.top)};
        return shared.top == 1 ? WorkLines() : WorkLines{{shaped(u"(a÷c):(b÷c)", {a, b, shared})}};
    }
    const bool inDecimals = !a.isStacked() && !b.isStacked();
    const auto scale = inDecimals ? tenToThe(std::max(placesOf(a), placesOf(b)))
                                  : product({a.bottom / std::gcd(a.bottom, b.bottom)}, {b.bottom});
    const auto first = scale ? product(a, *scale) : scale;
    const auto second = scale ? product(b, *scale) : scale;
    if (!first || !second)
        return {};
    WorkLines lines{{shaped(u"(a×c):(b×c)", {a, b, *scale})}};
    if (std::gcd(first->top, second->top) > 1)
        lines.push_back({shaped(u"a:b", {*first, *second})});
    return lines;
}

WorkLines ratioLines(const Problem &problem)
{
    const Number &a = problem[0].number;
    const Number &b = problem[2].number;
    if (asksSimplestRatio(problem))
        return simplifyingLines(a, b);
    const Tokens division = shaped(u"a÷b", {a, b});
    WorkLines lines = linesInOrder(division);
    lines.insert(lines.begin(), {division});
    return lines;
}

WorkLines linesBeforeAnswer(const Problem &problem, Way way)
{
    const TokenSpan left = leftSide(problem);
    if (kindOf(problem) == Kind::Ratio)
        return ratioLines(problem);
    if (kindOf(problem) == Kind::Estimate)
        return {{estimatedExpression(left), Sign::About}};
    if (left.size() == 1)
        return reducingLines(left[0].number, problem.back().number);
    const std::vector<Tokens> shortWay =
        way == Way::Short ? shortWayOf(left) : std::vector<Tokens>();
    if (shortWay.empty())
        return linesInOrder(left);
    WorkLines lines;
    for (const Tokens &line : std::span(shortWay).first(shortWay.size() - 1))
        lines.push_back({line});
    return lines;
}

} // namespace

WorkLines workLinesOf(const Problem &problem, Way way)
{
    if (kindOf(problem) == Kind::Equation) {
        WorkLines lines;
        for (const Tokens &statement : balancingLines(problem))
            lines.push_back({statement, Sign::None});
        return lines;
    }
    if (isComparison(problem))
        return comparingLines(problem);
    WorkLines lines = linesBeforeAnswer(problem, way);
    lines.push_back({tokensOf(rightSide(problem))});
    return lines;
}

} // namespace ws::arithmetic
