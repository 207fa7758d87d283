#include "core/generators/arithmetic/set/headings.h"

#include "core/base/tr.h"
#include "core/generators/arithmetic/deal/custom.h"
#include "core/generators/arithmetic/deal/skills.h"
#include "core/generators/arithmetic/maths/solving.h"
#include "core/generators/arithmetic/worked/short_way.h"

#include <algorithm>

namespace ws::arithmetic {
namespace {

/// Empty unless all the problems are of one kind that needs telling.
QString headingOfKind(const PartProblems &part)
{
    const auto all = [&](const auto &test) { return std::ranges::all_of(part.problems, test); };
    const auto allAre = [&](Kind kind) {
        return all([=](const Problem &p) { return kindOf(p) == kind; });
    };
    if (allAre(Kind::Equation) && part.check && part.form == Form::Steps)
        return Tr::tr("Solve, then check.");
    if (all([](const Problem &p) { return hasLetter(p) && contains(p, Sign::Ratio); }))
        return Tr::tr("Solve each proportion.");
    if (allAre(Kind::Equation))
        return Tr::tr("Solve each equation.");
    if (all(asksSimplestRatio))
        return Tr::tr("Write each ratio in its simplest whole numbers.");
    if (allAre(Kind::Ratio)
        && all([](const Problem &p) { return rightSide(p).size() == 1 && p.back().blank; }))
        return Tr::tr("Find the value of each ratio.");
    if (allAre(Kind::Estimate))
        return Tr::tr("Estimate, using the round numbers nearby.");
    if (allAre(Kind::Rounding) && part.form == Form::Line)
        return Tr::tr("Round as each problem says.");
    if (allAre(Kind::MissingSigns))
        return Tr::tr("Write +, −, × or ÷ in each circle.");
    return all(isComparison) ? Tr::tr("Write >, < or = in each circle.") : QString();
}

QString headingOfForm(const PartProblems &part)
{
    const auto adds = [](const Problem &problem) { return contains(problem, Sign::Plus); };
    switch (part.form) {
    case Form::Columns:
    case Form::ColumnsBlank:
        return part.check && std::ranges::any_of(part.problems, isCalculation)
                   ? Tr::tr("Work in columns, then check.")
                   : Tr::tr("Work in columns.");
    case Form::Steps:
        return part.way == Way::Short && std::ranges::any_of(part.problems, hasShortWay)
                   ? Tr::tr("Work step by step, the short way where you can.")
                   : Tr::tr("Work step by step.");
    case Form::Worked:
        return Tr::tr("Work these out, and show how.");
    case Form::Bond:
        return Tr::tr("The two parts make the number above. Fill in the box.");
    case Form::SplitTen:
        if (std::ranges::all_of(part.problems, adds))
            return Tr::tr("Split the smaller number to make ten, then add the rest.");
        return std::ranges::none_of(part.problems, adds)
                   ? Tr::tr("Split off ten, take away from it, then add the rest.")
                   : Tr::tr("Use ten to help, and fill in the boxes.");
    default:
        return {};
    }
}

} // namespace

QString partName(const PartSettings &settings)
{
    if (const Skill *skill = findSkill(settings.skill))
        return skill->name;
    return settings.isCustom() ? customName(settings) : Tr::tr("Arithmetic practice");
}

QString headingOf(const PartProblems &part, const Settings &settings, bool mixed)
{
    if (QString own = settings.parts[part.index].heading.simplified(); !own.isEmpty())
        return own;
    const Skill *skill = findSkill(settings.parts[part.index].skill);
    if (skill && !skill->instruction.isEmpty() && part.form == skill->form)
        return skill->instruction;
    if (QString heading = headingOfKind(part); !heading.isEmpty())
        return heading;
    if (QString heading = headingOfForm(part); !heading.isEmpty())
        return heading;
    // Several parts are told apart by their names, and so is a skill such as reducing fractions,
    // where only the name says what is wanted.
    if (mixed && settings.parts.size() == 1 && part.form == Form::Line
        && std::ranges::all_of(part.problems, isCalculation))
        return Tr::tr("Work these out.");
    return {};
}

} // namespace ws::arithmetic
