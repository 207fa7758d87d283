#include "core/base/literals.h"
#include "core/base/tr.h"
#include "core/generators/arithmetic/deal/kinds/algebra.h"
#include "core/generators/arithmetic/deal/kinds/approximations.h"
#include "core/generators/arithmetic/deal/kinds/decimals.h"
#include "core/generators/arithmetic/deal/kinds/fractions.h"
#include "core/generators/arithmetic/deal/kinds/shortcuts.h"
#include "core/generators/arithmetic/deal/tasks/measures.h"
#include "core/generators/arithmetic/deal/terms/grades.h"

namespace ws::arithmetic {
namespace {

using enum Sign;
using enum Frequency;

using enum PlaneFigure::Outline;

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

/// Leaves out 400 × 70, which is done in the head.
Makers factorsWithZeros()
{
    const Range first{110, 990, 10};
    return only(wholeNumbers({.operators = {Times}, .first = first, .others = {20, 90, 10}})
                    + wholeNumbers({.operators = {Times}, .first = first, .others = twoDigits}),
                [](const Problem &problem) {
                    return problem[0].number.top % 100 != 0 || problem[2].number.top % 10 != 0;
                });
}

Skill shortWay(const QString &id, const QString &name, const LazyMakers &makers)
{
    return {.id = id,
            .name = name,
            .makers = makers,
            .form = Form::Steps,
            .instruction = Tr::tr("Work these the short way."),
            .way = Way::Short,
            .perRow = 3};
}

Makers everyLaw(Figures figures)
{
    return shortSums(figures) + shortProducts(figures) + shortDistributing(figures);
}

Skill solving(const QString &id, const QString &name, const LazyMakers &makers)
{
    return {.id = id,
            .name = name,
            .makers = makers,
            .form = Form::Steps,
            .check = Check::BySubstituting,
            .perRow = 2};
}

Skills grade4First()
{
    return {
        {u"multiply_two_by_two"_s, Tr::tr("Two digits times two digits"),
         longMultiplication(twoDigits), Form::Columns},
        {u"multiply_three_by_two"_s, Tr::tr("Three digits times two digits"),
         longMultiplication(threeDigits), Form::ColumnsBlank},
        {u"multiply_zeros"_s, Tr::tr("Factors that end in zero"), factorsWithZeros,
         Form::ColumnsBlank},
        {u"multiply_tens"_s, Tr::tr("Multiplying by whole tens in the head"),
         anyOf(WholeRules{.operators = {Times}, .first = {11, 25}, .others = {10, 50, 10}},
               WholeRules{.operators = {Times}, .first = {20, 150, 10}, .others = roundTens})},
        {.id = u"round_whole"_s,
         .name = Tr::tr("Rounding large numbers"),
         .makers = roundingWholeNumbers,
         .form = Form::Line,
         .perRow = 2},
        estimating(u"estimate_long_products"_s, Tr::tr("Estimating larger products"),
                   [] { return estimatedProducts(2); }),
        storySkill(u"4a"),
    };
}

Skills grade4Second()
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
        shortWay(u"shortcuts_sums"_s, Tr::tr("The short way: adding and subtracting"),
                 [] { return shortSums(Figures::Whole); }),
        shortWay(u"shortcuts_products"_s, Tr::tr("The short way: grouping factors"),
                 [] { return shortProducts(Figures::Whole); }),
        shortWay(u"shortcuts_distributing"_s, Tr::tr("The short way: the distributive law"),
                 [] { return shortDistributing(Figures::Whole); }),
        shortWay(u"shortcuts"_s, Tr::tr("The short way: all the laws"),
                 [] { return everyLaw(Figures::Whole); }),
        shortWay(u"shortcuts_decimal_sums"_s, Tr::tr("The short way: adding decimals"),
                 [] { return shortSums(Figures::Decimal); }),
        {.id = u"round_decimals"_s,
         .name = Tr::tr("Rounding decimals"),
         .makers = roundingDecimals,
         .form = Form::Line,
         .perRow = 2},
        storySkill(u"4b"),
    };
}

Skills grade5First()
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
        {.id = u"rounded_quotients"_s,
         .name = Tr::tr("Rounded quotients"),
         .makers = roundedQuotients,
         .form = Form::ColumnsBlank,
         .check = Check::None,
         .perRow = 2},
        {.id = u"recurring"_s,
         .name = Tr::tr("Recurring decimals"),
         .makers = recurringQuotients,
         .form = Form::ColumnsBlank,
         .instruction = Tr::tr("Divide in columns. Write each quotient as a recurring decimal."),
         .check = Check::None,
         .perRow = 2},
        shortWay(
            u"shortcuts_decimals"_s, Tr::tr("The short way with decimals"),
            [] { return shortProducts(Figures::Decimal) + shortDistributing(Figures::Decimal); }),
        solving(u"equations_one_step"_s, Tr::tr("Equations in one step"), oneStepEquations),
        solving(u"equations_two_steps"_s, Tr::tr("Equations in two steps"), twoStepEquations),
        solving(u"equations_brackets"_s, Tr::tr("Equations with brackets or two x terms"),
                bracketEquations),
        solving(u"equations"_s, Tr::tr("Equations of all kinds"),
                [] { return oneStepEquations() + twoStepEquations() + bracketEquations(); }),
        taskSkill(u"polygon_area"_s, Tr::tr("Area of polygons"),
                  Tr::tr("Find the area of each figure."), 2,
                  [] {
                      return planeFigures(PlaneFigure::Ask::Area,
                                          {Parallelogram, Triangle, Trapezium});
                  }),
        storySkill(u"5a"),
    };
}

Skills grade5Second()
{
    return {
        {u"reduce"_s, Tr::tr("Reducing to lowest terms"), reducingFractions, Form::Worked,
         Tr::tr("Write each fraction in its lowest terms.")},
        {u"compare_fractions"_s, Tr::tr("Comparing fractions"), comparingFractions, Form::Worked},
        {u"unlike_fractions"_s, Tr::tr("Fractions with different denominators"), unlikeFractions,
         Form::Worked},
        {u"mixed_numbers"_s, Tr::tr("Adding and subtracting mixed numbers"), mixedNumbers,
         Form::Worked},
        taskSkill(u"factors_multiples"_s, Tr::tr("Factors, multiples and primes"),
                  Tr::tr("Fill in the blanks."), 1, factorsAndMultiples),
        taskSkill(u"common_factors"_s, Tr::tr("Common factors and multiples"),
                  Tr::tr("Fill in the blanks."), 1, commonFactorsAndMultiples),
        shortWay(u"shortcuts_fraction_sums"_s, Tr::tr("The short way: adding fractions"),
                 shortFractionSums),
        storySkill(u"5b"),
    };
}

Skills grade6First()
{
    return {
        {u"fraction_multiply"_s, Tr::tr("Multiplying fractions"),
         [] { return fractionProducts(Times); }, Form::Worked},
        {u"fraction_divide"_s, Tr::tr("Dividing fractions"),
         [] { return fractionProducts(Divide); }, Form::Worked},
        {.id = u"fraction_steps"_s,
         .name = Tr::tr("Two steps with fractions"),
         .makers = fractionChains,
         .form = Form::Steps,
         .perRow = 3},
        {u"percent_convert"_s, Tr::tr("Percentages, decimals and fractions"),
         percentageConversions},
        {u"percent"_s, Tr::tr("Calculating with percentages"), percentagesOfNumbers},
        shortWay(u"shortcuts_fractions"_s, Tr::tr("The short way with fractions"),
                 shortFractionProducts),
        {.id = u"ratio_simplify"_s,
         .name = Tr::tr("Simplifying ratios"),
         .makers = simplifyingRatios,
         .form = Form::Steps,
         .perRow = 3},
        {.id = u"ratio_value"_s,
         .name = Tr::tr("The value of a ratio"),
         .makers = valuesOfRatios,
         .form = Form::Worked},
        solving(u"equations_fractions"_s, Tr::tr("Equations with fractions"), fractionEquations),
        taskSkill(u"circle_circumference"_s, Tr::tr("Circumference of circles"),
                  Tr::tr("Find the circumference of each circle. Take π as 3.14."), 2,
                  [] { return planeFigures(PlaneFigure::Ask::Perimeter, {Radius, Diameter}); }),
        taskSkill(u"circle_area"_s, Tr::tr("Area of circles"),
                  Tr::tr("Find the area of each circle. Take π as 3.14."), 2,
                  [] { return planeFigures(PlaneFigure::Ask::Area, {Radius, Diameter}); }),
        storySkill(u"6a"),
    };
}

Skills grade6Second()
{
    Skill discounts = storySkill(u"discounts");
    discounts.id = u"discounts"_s;
    discounts.name = Tr::tr("Discounts");
    return {discounts, solving(u"proportions"_s, Tr::tr("Solving proportions"), proportions),
            storySkill(u"6b")};
}

} // namespace

std::vector<Skills> upperTerms()
{
    return {grade4First(),  grade4Second(), grade5First(),
            grade5Second(), grade6First(),  grade6Second()};
}

} // namespace ws::arithmetic
