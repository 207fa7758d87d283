#include "core/generators/arithmetic/deal/parts.h"

#include "core/base/tr.h"
#include "core/generators/arithmetic/deal/custom.h"
#include "core/generators/arithmetic/deal/skills.h"
#include "core/generators/arithmetic/read/problem_list.h"
#include "core/generators/generator.h"

#include <algorithm>
#include <map>

namespace ws::arithmetic {
namespace {

// A replacement is chosen from a batch with a problem from each maker, within these bounds. Even
// one maker gives several, since a comparison takes its range of numbers from the batch.
constexpr int leastCandidates = 12;
constexpr int mostCandidates = 64;

struct Filled
{
    std::vector<Problem> problems;
    QStringList warnings;
};

Result<Filled> typedProblems(const PartSettings &settings, Form form)
{
    const auto suits = [form](const Problem &problem) {
        return isInForm(problem, form) ? Status() : wrongForm(form);
    };
    Result<ProblemList> list = readProblems(settings.problems, settings.listNumbers, suits);
    if (!list)
        return list.error();
    if (std::ssize(list->problems) > mostProblems)
        return badSetting(Tr::tr("A section holds at most %1 problems.").arg(mostProblems));
    return Filled{std::move(list->problems), list->warnings};
}

/// Turns facts into what the part asks about them.
void ask(std::vector<Problem> &problems, Form form, BlankPlace blank, Seed seed)
{
    Random random(seed);
    if (form == Form::Compare)
        turnIntoComparisons(problems, random);
    else if (hasMovableBlank(form))
        placeBlanks(problems, blank, random);
}

/// Adds the facts that it deals to `used`.
Result<Filled> dealtProblems(const PartSettings &settings, Form form, Seed seed,
                             QSet<QString> &used, const Usage &otherDays)
{
    const int count = settings.wantedCount();
    Deal dealt = deal(makersOf(settings, form), count, subSeed(seed, 0), used, otherDays);
    if (dealt.problems.empty()) {
        const auto skill = findSkill(settings.skill);
        return skill ? badSetting(Tr::tr("“%1” cannot take the form “%2”. Change “Form”.")
                                      .arg(skill->name, formName(form)))
                     : customConflict(settings);
    }

    Filled filled{std::move(dealt.problems)};
    if (settings.isCustom())
        filled.warnings = customWarnings(settings, filled.problems);
    if (dealt.different < count) {
        filled.warnings.append(
            Tr::tr("Only %1 different problems fit, so they repeat, spread evenly among the %2.")
                .arg(dealt.different)
                .arg(count));
    } else if (dealt.reusesEarlier) {
        filled.warnings.append(
            Tr::tr("Too few different problems fit, so some repeat an earlier section."));
    }
    for (const Problem &problem : filled.problems)
        used.insert(factText(problem));
    ask(filled.problems, form, settings.blank, subSeed(seed, 1));
    return filled;
}

/// All but the numbers and the relation: the operations, brackets, remainder and units.
QStringList outlineOf(const Problem &problem)
{
    QStringList outline;
    for (const Token &token : problem) {
        if (!token.isNumber() && !isRelation(token.sign))
            outline.append(tokenText(token));
    }
    return outline;
}

} // namespace

Makers makersOf(const PartSettings &settings, Form form)
{
    if (settings.isTyped())
        return {};
    const auto skill = findSkill(settings.skill);
    const auto suits = [form](const Problem &problem) { return suitsForm(problem, form); };
    return skill ? only(skill->makers(), suits) : customMakers(settings);
}

Result<DealtParts> dealParts(const Settings &settings, Seed seed, const std::stop_token &stop,
                             const Usage &otherDays)
{
    DealtParts dealt;
    // A fact met again in another form is a new exercise.
    std::map<Form, QSet<QString>> used;
    for (int index = 0; index < settings.parts.size(); ++index) {
        if (stop.stop_requested())
            return cancelled();
        const PartSettings &wanted = settings.parts[index];
        PartProblems part = emptyPart(settings, index);
        Result<Filled> filled = wanted.isTyped()
                                    ? typedProblems(wanted, part.form)
                                    : dealtProblems(wanted, part.form, subSeed(seed, index),
                                                    used[part.form], otherDays);
        if (!filled)
            return badSetting(aboutPart(filled.error().message, index, settings));
        for (const QString &warning : std::as_const(filled->warnings))
            dealt.warnings.append(aboutPart(warning, index, settings));
        part.problems = std::move(filled->problems);
        dealt.parts.push_back(std::move(part));
    }
    return dealt;
}

Result<Problem> anotherProblem(const PartSettings &settings, const Problem &old,
                               const QSet<QString> &taken, Seed seed)
{
    if (settings.isTyped()) {
        return badSetting(Tr::tr("You typed these problems yourself, so there is no other to take. "
                                 "Edit this one instead."));
    }
    const Form form = formOf(settings);
    const Makers makers = only(makersOf(settings, form), [&](const Problem &problem) {
        return !taken.contains(factText(problem));
    });
    const int count = std::clamp(static_cast<int>(makers.size()), leastCandidates, mostCandidates);
    std::vector<Problem> candidates = deal(makers, count, subSeed(seed, 0)).problems;
    if (candidates.empty())
        return noOtherQuestion();
    ask(candidates, form, settings.blank, subSeed(seed, 1));

    const QStringList wanted = outlineOf(old);
    const auto likeness = [&](const Problem &problem) {
        const QStringList outline = outlineOf(problem);
        return std::pair(outline == wanted,
                         std::ranges::mismatch(outline, wanted).in1 - outline.begin());
    };
    return *std::ranges::max_element(candidates, {}, likeness);
}

Error wrongForm(Form form)
{
    return badSetting(Tr::tr("It cannot take the form “%1”.").arg(formName(form)));
}

} // namespace ws::arithmetic
