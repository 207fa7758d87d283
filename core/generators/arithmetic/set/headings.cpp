#include "core/generators/arithmetic/set/headings.h"

#include "core/base/tr.h"
#include "core/generators/arithmetic/deal/custom.h"
#include "core/generators/arithmetic/deal/skills.h"

#include <algorithm>

namespace ws::arithmetic {

QString partName(const PartSettings &settings)
{
    if (const auto skill = findSkill(settings.skill))
        return skill->name;
    return settings.isCustom() ? customName(settings) : Tr::tr("Arithmetic practice");
}

QString headingOf(const PartProblems &part, const Settings &settings, bool mixed)
{
    if (QString own = settings.parts[part.index].heading.simplified(); !own.isEmpty())
        return own;
    if (isColumnForm(part.form))
        return part.check ? Tr::tr("Work in columns, then check.") : Tr::tr("Work in columns.");
    if (part.form == Form::Steps)
        return Tr::tr("Work step by step.");
    if (std::ranges::all_of(part.problems, isComparison))
        return Tr::tr("Write >, < or = in each circle.");
    // Several parts are told apart by their names, and so is a skill such as reducing fractions,
    // where only the name says what is wanted.
    if (mixed && settings.parts.size() == 1 && part.form == Form::Line
        && std::ranges::all_of(part.problems, isCalculation))
        return Tr::tr("Work these out.");
    return {};
}

} // namespace ws::arithmetic
