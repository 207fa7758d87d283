#include "core/generators/arithmetic/deal/custom.h"

#include "core/base/tr.h"
#include "core/generators/arithmetic/deal/shapes.h"
#include "core/generators/arithmetic/deal/whole_numbers.h"

#include <algorithm>
#include <array>
#include <utility>

namespace ws::arithmetic {
namespace {

/// In the order + − × ÷, each once.
QList<Sign> operatorsOf(const SectionSettings &section)
{
    QList<Sign> operators{Sign::Plus, Sign::Minus, Sign::Times, Sign::Divide};
    operators.removeIf([&](Sign sign) { return !section.operators.contains(sign); });
    return operators;
}

WholeRules rulesOf(const SectionSettings &section)
{
    const auto range = [](int low, int high) {
        return Range{low, high == 0 ? largestNumber : high};
    };
    const Form form = formOf(section);
    const int operands = section.operandCount();
    return {.operators = operatorsOf(section),
            .max = form == Form::SplitTen ? std::min(section.max, 18) : section.max,
            .operands = operands,
            .first = range(section.firstMin, section.firstMax),
            .others = range(section.othersMin, section.othersMax),
            .result = range(section.resultMin, section.resultMax),
            .carry = section.carry,
            .tables = section.tables,
            .remainder = section.remainder,
            .brackets = operands > 2 ? section.brackets : Frequency::Never,
            .wholeTens = section.wholeTens,
            .trivial = section.trivial};
}

/// A way to loosen the settings, and what to say if it helps.
struct Remedy
{
    std::function<bool(SectionSettings &)> loosen; ///< False if there was nothing to loosen.
    QString message;
};

template <typename Value>
Remedy remedy(Value SectionSettings::*member, const Value &loose, const QString &message)
{
    return {[=](SectionSettings &s) { return std::exchange(s.*member, loose) != loose; }, message};
}

Remedy rangeRemedy(int SectionSettings::*low, int SectionSettings::*high, const QString &message)
{
    return {[=](SectionSettings &s) {
                return std::exchange(s.*low, 0) + std::exchange(s.*high, 0) > 0;
            },
            message};
}

std::vector<Remedy> remedies(const SectionSettings &section)
{
    using S = SectionSettings;
    const QString max = QString::number(section.max);
    const QString carry =
        section.carry == Frequency::Always
            ? Tr::tr("No such problem within %1 needs a carry or a borrow. Raise “Within”, or "
                     "change “Carrying”.")
            : Tr::tr("Every such problem within %1 needs a carry or a borrow. Widen the ranges, "
                     "or change “Carrying”.");
    return {
        remedy(&S::carry, Frequency::Any, carry.arg(max)),
        remedy(&S::form, Form::Usual,
               Tr::tr("No such problem can take the form “%1”. Change “Form”, the operations or "
                      "the numbers.")
                   .arg(formName(section.form))),
        rangeRemedy(&S::resultMin, &S::resultMax,
                    Tr::tr("No such problem within %1 has a result in the range given. Change "
                           "“Result from” or “Result to”.")
                        .arg(max)),
        rangeRemedy(&S::firstMin, &S::firstMax,
                    Tr::tr("No such problem within %1 has its first number in the range given. "
                           "Change “First number from” or “First number to”.")
                        .arg(max)),
        rangeRemedy(&S::othersMin, &S::othersMax,
                    Tr::tr("No such problem within %1 has its other numbers in the range given. "
                           "Change “Other numbers from” or “Other numbers to”.")
                        .arg(max)),
        remedy(&S::brackets, Frequency::Any,
               Tr::tr("Brackets would change the result of no such problem. Add an operation, or "
                      "change “Brackets”.")),
        remedy(&S::remainder, Frequency::Any,
               Tr::tr("No such division within %1 fits the choice under “Remainders”.").arg(max)),
        remedy(&S::wholeTens, false,
               Tr::tr("There is no such problem in whole tens within %1. Raise “Within”, or turn "
                      "off “Whole tens”.")
                   .arg(max)),
        remedy(&S::tables, {},
               Tr::tr("The chosen times tables give no such problem within %1. Raise “Within”, "
                      "or choose other tables.")
                   .arg(max)),
        remedy(&S::trivial, true,
               Tr::tr("Within %1 there are only very easy problems of this kind. Raise “Within”, "
                      "or turn on “Very easy problems”.")
                   .arg(max)),
    };
}

} // namespace

Recipes customRecipes(const SectionSettings &section)
{
    const Form form = formOf(section);
    const bool needsPair = isColumnForm(form) || form == Form::Bond || form == Form::SplitTen;
    if (needsPair && section.operands > 2)
        return {};
    return only(wholeNumbers(rulesOf(section)),
                [form](const Problem &problem) { return suitsForm(problem, form); });
}

Error customConflict(const SectionSettings &section)
{
    for (const auto &[loosen, message] : remedies(section)) {
        SectionSettings looser = section;
        if (loosen(looser) && hasProblems(customRecipes(looser)))
            return badSetting(message);
    }
    // No one change is enough, so loosen more and more: the last step names a true obstacle.
    SectionSettings looser = section;
    for (const auto &[loosen, message] : remedies(section)) {
        if (loosen(looser) && hasProblems(customRecipes(looser)))
            return badSetting(message);
    }
    return badSetting(
        Tr::tr("There is no such problem within %1. Raise “Within”.").arg(section.max));
}

QStringList customWarnings(const SectionSettings &section, const std::vector<Problem> &problems)
{
    QStringList warnings;
    for (const Sign sign : operatorsOf(section)) {
        const auto hasSign = [sign](const Problem &problem) { return contains(problem, sign); };
        if (std::ranges::none_of(problems, hasSign)
            && !hasProblems(only(customRecipes(section), hasSign)))
            warnings.append(Tr::tr("No problem with %1 fits the other settings, so there is none.")
                                .arg(tokenText(sign)));
    }
    if (!section.tables.isEmpty() && std::ranges::any_of(section.operators, isMultiplicative)) {
        const int table = std::ranges::max(section.tables);
        if (table * tableLength(table) > section.max && !section.wholeTens)
            warnings.append(
                Tr::tr("The table of %1 is cut short at %2. Raise “Within” for all of it.")
                    .arg(table)
                    .arg(section.max));
    }
    return warnings;
}

QString customName(const SectionSettings &section)
{
    using enum Sign;
    const std::array<std::pair<QList<Sign>, QString>, 6> names{{
        {{Plus}, Tr::tr("Adding within %1")},
        {{Minus}, Tr::tr("Subtracting within %1")},
        {{Times}, Tr::tr("Multiplying within %1")},
        {{Divide}, Tr::tr("Dividing within %1")},
        {{Plus, Minus}, Tr::tr("Adding and subtracting within %1")},
        {{Times, Divide}, Tr::tr("Multiplying and dividing within %1")},
    }};
    for (const auto &[operators, name] : names) {
        if (operators == operatorsOf(section))
            return name.arg(section.max);
    }
    return Tr::tr("Mixed operations within %1").arg(section.max);
}

} // namespace ws::arithmetic
