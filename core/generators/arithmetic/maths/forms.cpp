#include "core/generators/arithmetic/maths/forms.h"

#include "core/generators/arithmetic/maths/expression.h"
#include "core/generators/arithmetic/maths/rounding.h"
#include "core/generators/arithmetic/worked/short_way.h"

#include <algorithm>
#include <numeric>

namespace ws::arithmetic {
namespace {

/// The working of longer numbers could overflow, and would not fit a page.
constexpr int longestColumnOperand = 7;
constexpr int longestColumnResult = 11;

bool isShortDecimal(const Token &token, int digits)
{
    return !token.number.isStacked() && token.number.notation != Notation::Percent
           && numberText(token.number).remove(u'.').size() <= digits;
}

bool isAllWhole(const Problem &problem)
{
    return std::ranges::all_of(problem, [](const Token &token) { return token.number.isWhole(); });
}

bool crossesTen(const Problem &problem)
{
    const bool adds = problem[1].sign == Sign::Plus;
    const qint64 total = problem[adds ? 4 : 0].number.top;
    const qint64 part = problem[2].number.top;
    return total > 10 && part < 10 && total - part < 10;
}

/// Whether a division that does not come out can be taken far enough in columns.
bool suitsOpenColumns(const Problem &problem)
{
    constexpr int mostQuotientPlaces = 6;
    const TokenSpan left = leftSide(problem);
    return left.size() == 3 && isMultiplicative(left[1].sign)
           && isShortDecimal(left[0], longestColumnOperand - 2)
           && isShortDecimal(left[2], longestColumnOperand - 2)
           && placesToDivide(problem) <= mostQuotientPlaces;
}

/// For all that isCalculation() is not.
bool suitsOtherKind(const Problem &problem, Form form)
{
    const TokenSpan left = leftSide(problem);
    const bool hasWorking = form == Form::Steps || form == Form::Worked;
    switch (kindOf(problem)) {
    case Kind::Plain:
        // Reducing a fraction, or comparing two.
        return form == Form::Worked && problem.size() == 3 && left[0].isStacked() && !left[0].blank
               && (problem[2].isStacked() || problem[2].blank);
    case Kind::Equation:
        return form == Form::Steps;
    case Kind::Ratio:
        return hasWorking && left.size() == 3 && !isComparison(problem)
               && std::ranges::all_of(rightSide(problem),
                                      [](const Token &t) { return t.blank || !t.isNumber(); });
    case Kind::Estimate:
        return hasWorking && left.size() > 1;
    case Kind::Rounding:
    case Kind::Recurring:
        return form == Form::ColumnsBlank && suitsOpenColumns(problem);
    default:
        return false;
    }
}

void blankAnOperand(Problem &problem, Random &random)
{
    const TokenSpan left = leftSide(problem);
    std::vector<size_t> places;
    for (size_t i = 0; i < left.size(); ++i) {
        if (left[i].isNumber())
            places.push_back(i);
    }
    random.shuffle(places);
    for (const size_t place : places) {
        problem[place].blank = true;
        // A quotient of at least 1 and its remainder fix either operand.
        if (contains(problem, Sign::Remainder) || solveForBlank(left, problem.back().number)) {
            for (size_t i = left.size(); i < problem.size(); ++i)
                problem[i].blank = false;
            return;
        }
        problem[place].blank = false;
    }
}

/// For each of `count` problems, one of `kinds` numbers, each as often as the others.
std::vector<int> evenShares(size_t count, int kinds, Random &random)
{
    std::vector<int> shares(count);
    std::iota(shares.begin(), shares.end(), random.below(kinds));
    for (int &share : shares)
        share %= kinds;
    random.shuffle(shares);
    return shares;
}

} // namespace

bool isCalculation(const Problem &problem)
{
    return kindOf(problem) == Kind::Plain
           && std::ranges::any_of(leftSide(problem), isOperator, &Token::sign)
           && !isComparison(problem)
           && (rightSide(problem).size() == 1 || contains(problem, Sign::Remainder));
}

bool isComparison(const Problem &problem)
{
    return problem[leftSide(problem).size()].blank;
}

bool suitsForm(const Problem &problem, Form form)
{
    if (form == Form::Line)
        return true;
    if (!isCalculation(problem))
        return suitsOtherKind(problem, form);
    const TokenSpan left = leftSide(problem);
    const bool isPair = left.size() == 3 && left[0].isNumber();
    const bool asksResult = std::ranges::none_of(left, &Token::blank);
    const bool exact = !contains(problem, Sign::Remainder);
    switch (form) {
    case Form::Steps:
        return asksResult && exact && std::ranges::count_if(left, isOperator, &Token::sign) > 1;
    case Form::Worked:
        return asksResult && exact;
    case Form::Compare:
        return asksResult && exact && isAllWhole(problem);
    case Form::Bond:
        return isPair && isAdditive(left[1].sign) && isAllWhole(problem);
    case Form::SplitTen:
        return asksResult && suitsForm(problem, Form::Bond) && crossesTen(problem);
    default:
        return isPair && asksResult && isShortDecimal(left[0], longestColumnOperand)
               && isShortDecimal(left[2], longestColumnOperand)
               && isShortDecimal(problem[4], longestColumnResult);
    }
}

bool isInForm(const Problem &problem, Form form)
{
    if (form == Form::Compare)
        return isComparison(problem);
    // Even 99 × 46 has steps, if it is worked the short way.
    return suitsForm(problem, form) || (form == Form::Steps && hasShortWay(problem));
}

void placeBlanks(std::vector<Problem> &problems, BlankPlace place, Random &random)
{
    if (place == BlankPlace::Result)
        return;
    const std::vector<int> shares = evenShares(problems.size(), 3, random);
    for (size_t i = 0; i < problems.size(); ++i) {
        if (isCalculation(problems[i]) && (place == BlankPlace::Operand || shares[i] != 0))
            blankAnOperand(problems[i], random);
    }
}

void turnIntoComparisons(std::vector<Problem> &problems, Random &random)
{
    qint64 largest = 0;
    for (const Problem &problem : problems) {
        for (const Token &token : problem)
            largest = std::max(largest, token.number.top);
    }
    const std::vector<int> shares = evenShares(problems.size(), 3, random);
    for (size_t i = 0; i < problems.size(); ++i) {
        Problem &problem = problems[i];
        const Number value = problem.back().number;
        const auto distance = random.between<qint64>(1, std::max<qint64>(2, value.top / 8));
        const Number other{std::clamp<qint64>(value.top + (shares[i] - 1) * distance, 0, largest)};
        problem[problem.size() - 2] = relationBetween(value, other);
        problem.back() = other;
    }
}

TenSplit tenSplit(const Problem &problem)
{
    const qint64 a = problem[0].number.top;
    const qint64 b = problem[2].number.top;
    if (problem[1].sign == Sign::Minus)
        return {true, 10, a - 10, 10 - b};
    // 看大数，拆小数: the smaller number gives what the larger lacks.
    return {a < b, 10 - std::max(a, b), a + b - 10, 10};
}

} // namespace ws::arithmetic
