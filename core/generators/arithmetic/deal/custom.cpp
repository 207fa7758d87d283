#include "core/generators/arithmetic/deal/custom.h"

#include "core/base/tr.h"
#include "core/generators/arithmetic/deal/custom_parts.h"
#include "core/generators/arithmetic/deal/kinds/shapes.h"
#include "core/generators/arithmetic/deal/kinds/whole_numbers.h"

#include <algorithm>
#include <array>
#include <utility>

namespace ws::arithmetic {
namespace {

/// In the order + − × ÷, each once.
QList<Sign> operatorsOf(const PartSettings &part)
{
    QList<Sign> operators{Sign::Plus, Sign::Minus, Sign::Times, Sign::Divide};
    operators.removeIf([&](Sign sign) { return !part.operators.contains(sign); });
    return operators;
}

WholeRules rulesOf(const PartSettings &part)
{
    const auto range = [](int low, int high) {
        return Range{low, high == 0 ? largestNumber : high};
    };
    const Form form = formOf(part);
    const int operands = part.operandCount();
    return {.operators = operatorsOf(part),
            .max = form == Form::SplitTen ? std::min(part.max, 18) : part.max,
            .operands = operands,
            .first = range(part.firstMin, part.firstMax),
            .others = range(part.othersMin, part.othersMax),
            .result = range(part.resultMin, part.resultMax),
            .carry = part.carry,
            .tables = part.tables,
            .remainder = part.remainder,
            .brackets = operands > 2 ? part.brackets : Frequency::Never,
            .wholeTens = part.wholeTens,
            .trivial = part.trivial};
}

/// A way to loosen the settings, and what to say if it helps.
struct Remedy
{
    std::function<bool(PartSettings &)> loosen; ///< False if there was nothing to loosen.
    QString message;
};

template <typename Value>
Remedy remedy(Value PartSettings::*member, const Value &loose, const QString &message)
{
    return {[=](PartSettings &s) { return std::exchange(s.*member, loose) != loose; }, message};
}

Remedy rangeRemedy(int PartSettings::*low, int PartSettings::*high, const QString &message)
{
    return {
        [=](PartSettings &s) { return std::exchange(s.*low, 0) + std::exchange(s.*high, 0) > 0; },
        message};
}

std::vector<Remedy> remedies(const PartSettings &part)
{
    using S = PartSettings;
    const QString max = QString::number(part.max);
    const QString carry =
        part.carry == Frequency::Always
            ? Tr::tr("No such problem within %1 needs a carry or a borrow. Raise “Within”, or "
                     "change “Carrying”.")
            : Tr::tr("Every such problem within %1 needs a carry or a borrow. Widen the ranges, "
                     "or change “Carrying”.");
    return {
        remedy(&S::carry, Frequency::Any, carry.arg(max)),
        remedy(&S::form, Form::Usual,
               Tr::tr("No such problem can take the form “%1”. Change “Form”, the operations or "
                      "the numbers.")
                   .arg(formName(part.form))),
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

Makers customMakers(const PartSettings &part)
{
    const Form form = formOf(part);
    const bool needsPair = isColumnForm(form) || form == Form::Bond || form == Form::SplitTen;
    if (needsPair && part.operands > 2)
        return {};
    return only(part.numbers == Numbers::Whole ? wholeNumbers(rulesOf(part))
                                               : customPartsMakers(part, operatorsOf(part)),
                [form](const Problem &problem) { return suitsForm(problem, form); });
}

Error customConflict(const PartSettings &part)
{
    for (const auto &[loosen, message] : remedies(part)) {
        PartSettings looser = part;
        if (loosen(looser) && hasProblems(customMakers(looser)))
            return badSetting(message);
    }
    // No one change is enough, so loosen more and more: the last step names a true obstacle.
    PartSettings looser = part;
    for (const auto &[loosen, message] : remedies(part)) {
        if (loosen(looser) && hasProblems(customMakers(looser)))
            return badSetting(message);
    }
    return badSetting(Tr::tr("There is no such problem within %1. Raise “Within”.").arg(part.max));
}

QStringList customWarnings(const PartSettings &part, const std::vector<Problem> &problems)
{
    QStringList warnings;
    for (const Sign sign : operatorsOf(part)) {
        const auto hasSign = [sign](const Problem &problem) { return contains(problem, sign); };
        if (std::ranges::none_of(problems, hasSign)
            && !hasProblems(only(customMakers(part), hasSign)))
            warnings.append(Tr::tr("No problem with %1 fits the other settings, so there is none.")
                                .arg(tokenText(sign)));
    }
    if (part.numbers == Numbers::Whole && !part.tables.isEmpty()
        && std::ranges::any_of(part.operators, isMultiplicative)) {
        const int table = std::ranges::max(part.tables);
        if (table * tableLength(table) > part.max && !part.wholeTens)
            warnings.append(
                Tr::tr("The table of %1 is cut short at %2. Raise “Within” for all of it.")
                    .arg(table)
                    .arg(part.max));
    }
    return warnings;
}

QString customName(const PartSettings &part)
{
    if (part.numbers != Numbers::Whole)
        return part.numbers == Numbers::Decimals ? Tr::tr("Calculating with decimals")
                                                 : Tr::tr("Calculating with fractions");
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
        if (operators == operatorsOf(part))
            return name.arg(part.max);
    }
    return Tr::tr("Mixed operations within %1").arg(part.max);
}

} // namespace ws::arithmetic
