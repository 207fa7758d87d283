#include "core/generators/arithmetic/deal/skills.h"

#include "core/base/literals.h"
#include "core/base/tr.h"
#include "core/generators/arithmetic/deal/decimals.h"
#include "core/generators/arithmetic/deal/fractions.h"
#include "core/generators/arithmetic/deal/units.h"
#include "core/generators/arithmetic/deal/whole_numbers.h"

namespace ws::arithmetic {
namespace {

using enum Sign;
using enum Frequency;
using LazyMakers = std::function<Makers()>;

constexpr Range oneDigit{1, 9};
constexpr Range twoDigits{11, 99};
constexpr Range threeDigits{101, 999};
constexpr Range roundTens{10, 90, 10};

template <typename... Rules>
LazyMakers anyOf(const Rules &...rules)
{
    return [=] { return (wholeNumbers(rules) + ...); };
}

LazyMakers whole(const WholeRules &rules)
{
    return anyOf(rules);
}

LazyMakers units(Quantity quantity)
{
    return [=] { return unitConversions(quantity); };
}

WholeRules carryingFacts()
{
    return {.operators = {Plus}, .first = oneDigit, .others = oneDigit, .result = {11, 18}};
}

WholeRules borrowingFacts()
{
    return {.operators = {Minus}, .first = {11, 18}, .others = oneDigit, .result = oneDigit};
}

WholeRules tableFacts(Sign sign, int last)
{
    const Range factor{2, last};
    return sign == Times ? WholeRules{.operators = {sign}, .first = factor, .others = factor}
                         : WholeRules{.operators = {sign}, .others = factor, .result = factor};
}

QList<int> allTables()
{
    return {2, 3, 4, 5, 6, 7, 8, 9};
}

Makers comparingNumbers()
{
    return {[](Picker &picker) -> std::optional<Problem> {
        const Number a{picker.between(0, 10)};
        const Number b{picker.between(0, 10)};
        return Problem{a, relationBetween(a, b), b};
    }};
}

Makers zerosInTheQuotient()
{
    return only(wholeNumbers({.operators = {Divide},
                              .first = threeDigits,
                              .others = oneDigit,
                              .result = threeDigits}),
                [](const Problem &problem) { return tokenText(problem[4]).contains(u'0'); });
}

/// Leaves out 120 × 34 and 45 × 20, which are a skill of their own.
LazyMakers longMultiplication(Range first)
{
    return [=] {
        return only(wholeNumbers({.operators = {Times}, .first = first, .others = twoDigits}),
                    [](const Problem &problem) {
                        return problem[0].number.top % 10 != 0 && problem[2].number.top % 10 != 0;
                    });
    };
}

std::vector<Skill> grade1First()
{
    return {
        {u"add_subtract_5"_s, Tr::tr("Adding and subtracting within 5"),
         whole({.operators = {Plus, Minus}, .max = 5})},
        {u"add_10"_s, Tr::tr("Adding within 10"), whole({.operators = {Plus}, .max = 10})},
        {u"subtract_10"_s, Tr::tr("Subtracting within 10"),
         whole({.operators = {Minus}, .max = 10})},
        {u"add_subtract_10"_s, Tr::tr("Adding and subtracting within 10"),
         whole({.operators = {Plus, Minus}, .max = 10})},
        {u"bonds_10"_s, Tr::tr("Number bonds within 10"), whole({.operators = {Plus}, .max = 10}),
         Form::Bond},
        {u"compare_10"_s, Tr::tr("Comparing numbers within 10"), comparingNumbers},
        {u"chains_10"_s, Tr::tr("Three numbers within 10"),
         whole({.operators = {Plus, Minus}, .max = 10, .operands = 3})},
        {u"teens"_s, Tr::tr("Teens without carrying"),
         whole({.operators = {Plus, Minus},
                .max = 19,
                .first = {10, 19},
                .others = {1, 10},
                .carry = Never})},
        {u"carry_20"_s, Tr::tr("Carrying within 20"), whole(carryingFacts())},
        {u"make_ten"_s, Tr::tr("Making ten"), whole(carryingFacts()), Form::SplitTen},
    };
}

std::vector<Skill> grade1Second()
{
    const QList<Sign> both{Plus, Minus};
    return {
        {u"borrow_20"_s, Tr::tr("Borrowing within 20"), whole(borrowingFacts())},
        {u"break_ten"_s, Tr::tr("Subtracting from ten"), whole(borrowingFacts()), Form::SplitTen},
        {u"carry_borrow_20"_s, Tr::tr("Carrying and borrowing within 20"),
         anyOf(carryingFacts(), borrowingFacts())},
        {u"add_subtract_20"_s, Tr::tr("Adding and subtracting within 20"),
         whole({.operators = both, .max = 20})},
        {u"tens_100"_s, Tr::tr("Adding and subtracting whole tens"),
         whole({.operators = both, .max = 100, .wholeTens = true})},
        {u"ones_and_tens_100"_s, Tr::tr("Two digits and ones or tens"),
         anyOf(WholeRules{.operators = both, .max = 100, .first = twoDigits, .others = oneDigit},
               WholeRules{.operators = both, .max = 100, .first = twoDigits, .others = roundTens})},
        {u"two_digits_100"_s, Tr::tr("Adding and subtracting two-digit numbers"),
         whole({.operators = both, .max = 100, .first = twoDigits, .others = twoDigits})},
        {u"chains_100"_s, Tr::tr("Three numbers within 100"),
         whole({.operators = both, .max = 100, .operands = 3, .brackets = Any})},
        {u"money"_s, Tr::tr("Yuan, jiao and fen"), units(Quantity::Money)},
    };
}

std::vector<Skill> grade2First()
{
    return {
        {u"multiply_6"_s, Tr::tr("Times tables to 6"), whole(tableFacts(Times, 6))},
        {u"divide_6"_s, Tr::tr("Dividing with tables to 6"), whole(tableFacts(Divide, 6))},
        {u"multiply_9"_s, Tr::tr("Times tables to 9"), whole(tableFacts(Times, 9))},
        {u"divide_9"_s, Tr::tr("Dividing with tables to 9"), whole(tableFacts(Divide, 9))},
        {u"multiply_divide_9"_s, Tr::tr("Multiplying and dividing with tables"),
         whole({.operators = {Times, Divide}, .tables = allTables()})},
        {u"multiply_add"_s, Tr::tr("Multiplying, then adding or subtracting"),
         whole({.operators = {Plus, Minus, Times},
                .operands = 3,
                .first = oneDigit,
                .others = oneDigit,
                .mixesLevels = true})},
    };
}

std::vector<Skill> grade2Second()
{
    const QList<Sign> both{Plus, Minus};
    const Range hundreds{100, 9000, 100};
    return {
        {u"remainders"_s, Tr::tr("Dividing with remainders"),
         whole({.operators = {Divide}, .tables = allTables(), .remainder = Always})},
        {u"hundreds"_s, Tr::tr("Adding and subtracting whole hundreds"),
         whole({.operators = both, .max = 10'000, .first = hundreds, .others = {100, 900, 100}})},
        {u"add_subtract_1000"_s, Tr::tr("Adding and subtracting three-digit numbers"),
         whole({.operators = both, .max = 1000, .first = threeDigits, .others = threeDigits}),
         Form::Columns},
        {u"add_subtract_10000"_s, Tr::tr("Adding and subtracting within 10000"),
         whole({.operators = both, .max = 10'000, .first = {101, 9999}, .others = {101, 9999}}),
         Form::ColumnsBlank},
    };
}

std::vector<Skill> grade3First()
{
    const auto twoSteps = [](Frequency brackets) {
        return whole({.operators = {Plus, Minus, Times, Divide},
                      .max = 100,
                      .operands = 3,
                      .first = {3, 99},
                      .others = {2, 99},
                      .tables = allTables(),
                      .brackets = brackets,
                      .mixesLevels = true});
    };
    return {
        {u"two_steps"_s, Tr::tr("Two steps"), twoSteps(Never), Form::Steps},
        {u"two_steps_brackets"_s, Tr::tr("Two steps with brackets"), twoSteps(Always), Form::Steps},
        {u"multiply_mentally"_s, Tr::tr("Multiplying by one digit in the head"),
         anyOf(WholeRules{.operators = {Times}, .first = roundTens, .others = oneDigit},
               WholeRules{.operators = {Times}, .first = {100, 900, 100}, .others = oneDigit},
               WholeRules{.operators = {Times}, .max = 99, .first = twoDigits})},
        {u"multiply_one_digit"_s, Tr::tr("Multiplying by one digit"),
         whole({.operators = {Times}, .first = threeDigits, .others = oneDigit}), Form::Columns},
        {u"like_fractions"_s, Tr::tr("Fractions with the same denominator"), likeFractions},
        {u"length"_s, Tr::tr("Units of length"), units(Quantity::Length)},
        {u"mass"_s, Tr::tr("Units of mass"), units(Quantity::Mass)},
        {u"time"_s, Tr::tr("Hours, minutes and seconds"), units(Quantity::Time)},
    };
}

std::vector<Skill> grade3Second()
{
    return {
        {u"divide_mentally"_s, Tr::tr("Dividing by one digit in the head"),
         anyOf(WholeRules{.operators = {Divide}, .others = oneDigit, .result = roundTens},
               WholeRules{.operators = {Divide}, .others = oneDigit, .result = {100, 900, 100}},
               WholeRules{.operators = {Divide}, .max = 99, .result = twoDigits})},
        {u"divide_one_digit"_s, Tr::tr("Dividing by one digit"),
         whole({.operators = {Divide}, .first = threeDigits, .others = oneDigit, .remainder = Any}),
         Form::Columns},
        {u"quotient_zeros"_s, Tr::tr("Zeros in the quotient"), zerosInTheQuotient, Form::Columns},
        {u"tenths"_s, Tr::tr("Adding and subtracting tenths"),
         [] {
             return decimals({1, 59, 1}, Plus, {1, 39, 1})
                    + decimals({2, 99, 1}, Minus, {1, 49, 1});
         }},
    };
}

std::vector<Skill> grade4First()
{
    return {
        {u"multiply_two_by_two"_s, Tr::tr("Two digits times two digits"),
         longMultiplication(twoDigits), Form::Columns},
        {u"multiply_three_by_two"_s, Tr::tr("Three digits times two digits"),
         longMultiplication(threeDigits), Form::ColumnsBlank},
        {u"multiply_zeros"_s, Tr::tr("Factors that end in zero"),
         anyOf(WholeRules{.operators = {Times}, .first = {110, 990, 10}, .others = {20, 90, 10}},
               WholeRules{.operators = {Times}, .first = {110, 990, 10}, .others = twoDigits}),
         Form::ColumnsBlank},
        {u"multiply_tens"_s, Tr::tr("Multiplying by whole tens in the head"),
         anyOf(WholeRules{.operators = {Times}, .first = {11, 25}, .others = {10, 50, 10}},
               WholeRules{.operators = {Times}, .first = {20, 150, 10}, .others = roundTens})},
    };
}

std::vector<Skill> grade4Second()
{
    return {
        {u"divide_tens"_s, Tr::tr("Dividing by whole tens in the head"),
         whole({.operators = {Divide}, .max = 990, .others = {20, 90, 10}, .result = {2, 12}})},
        {u"divide_two_digits"_s, Tr::tr("Dividing by two digits"),
         whole(
             {.operators = {Divide}, .first = threeDigits, .others = twoDigits, .remainder = Any}),
         Form::ColumnsBlank},
        {u"four_operations"_s, Tr::tr("The four operations"),
         whole({.operators = {Plus, Minus, Times, Divide},
                .max = 1000,
                .operands = 4,
                .first = {10, 999},
                .others = {3, 99},
                .brackets = Any,
                .mixesLevels = true}),
         Form::Steps},
        {u"move_point"_s, Tr::tr("Moving the decimal point"), movingThePoint},
        {u"decimal_add_subtract"_s, Tr::tr("Adding and subtracting decimals"),
         [] {
             const Digits hundredths{11, 2999, 2};
             const Digits tenths{11, 299, 1};
             return decimals(hundredths, Plus, hundredths) + decimals(tenths, Plus, hundredths)
                    + decimals(hundredths, Minus, tenths) + decimals(tenths, Minus, hundredths);
         },
         Form::ColumnsBlank},
    };
}

std::vector<Skill> grade5First()
{
    const auto mental = [](Sign sign) -> LazyMakers {
        return [sign] {
            return decimals({2, 25, 1}, sign, {2, 9, 0}) + decimals({2, 12, 1}, sign, {2, 9, 1})
                   + decimals({2, 25, 2}, sign, {2, 5, 0}) + decimals({2, 12, 0}, sign, {2, 9, 1});
        };
    };
    return {
        {u"decimal_multiply_mentally"_s, Tr::tr("Multiplying decimals in the head"), mental(Times)},
        {u"decimal_multiply"_s, Tr::tr("Multiplying decimals"),
         [] {
             return decimals({11, 999, 2}, Times, {3, 49, 0})
                    + decimals({11, 99, 1}, Times, {11, 99, 1})
                    + decimals({11, 499, 2}, Times, {2, 59, 1});
         },
         Form::ColumnsBlank},
        {u"decimal_divide_mentally"_s, Tr::tr("Dividing decimals in the head"), mental(Divide)},
        {u"decimal_divide"_s, Tr::tr("Dividing decimals"),
         [] {
             return decimals({11, 99, 1}, Divide, {3, 29, 0})
                    + decimals({11, 99, 1}, Divide, {3, 49, 1})
                    + decimals({11, 59, 0}, Divide, {3, 49, 2});
         },
         Form::ColumnsBlank},
    };
}

std::vector<Skill> grade5Second()
{
    return {
        {u"reduce"_s, Tr::tr("Reducing to lowest terms"), reducingFractions},
        {u"compare_fractions"_s, Tr::tr("Comparing fractions"), comparingFractions},
        {u"unlike_fractions"_s, Tr::tr("Fractions with different denominators"), unlikeFractions},
        {u"mixed_numbers"_s, Tr::tr("Adding and subtracting mixed numbers"), mixedNumbers},
    };
}

std::vector<Skill> grade6First()
{
    return {
        {u"fraction_multiply"_s, Tr::tr("Multiplying fractions"),
         [] { return fractionProducts(Times); }},
        {u"fraction_divide"_s, Tr::tr("Dividing fractions"),
         [] { return fractionProducts(Divide); }},
        {u"fraction_steps"_s, Tr::tr("Two steps with fractions"), fractionChains, Form::Steps},
        {u"percent_convert"_s, Tr::tr("Percentages, decimals and fractions"),
         percentageConversions},
        {u"percent"_s, Tr::tr("Calculating with percentages"), percentagesOfNumbers},
    };
}

} // namespace

std::vector<Term> terms()
{
    const QStringList grades{Tr::tr("Grade 1"), Tr::tr("Grade 2"), Tr::tr("Grade 3"),
                             Tr::tr("Grade 4"), Tr::tr("Grade 5"), Tr::tr("Grade 6")};
    std::vector<Term> all;
    for (const auto skillsOf :
         {grade1First, grade1Second, grade2First, grade2Second, grade3First, grade3Second,
          grade4First, grade4Second, grade5First, grade5Second, grade6First}) {
        const int grade = static_cast<int>(all.size() / 2) + 1;
        const QString name =
            all.size() % 2 == 0 ? Tr::tr("%1, first term") : Tr::tr("%1, second term");
        all.push_back({name.arg(grades[grade - 1]), skillsOf()});
        for (Skill &skill : all.back().skills)
            skill.grade = grade;
    }
    return all;
}

std::optional<Skill> findSkill(const QString &id)
{
    for (const Term &term : terms()) {
        for (const Skill &skill : term.skills) {
            if (skill.id == id)
                return skill;
        }
    }
    return std::nullopt;
}

} // namespace ws::arithmetic
