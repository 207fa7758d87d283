#include "core/generators/arithmetic/deal/sections.h"

#include "core/base/tr.h"
#include "core/generators/arithmetic/deal/custom.h"
#include "core/generators/arithmetic/deal/skills.h"
#include "core/generators/arithmetic/maths/typed.h"

#include <algorithm>
#include <map>

namespace ws::arithmetic {
namespace {

struct Filled
{
    std::vector<Problem> problems;
    QStringList warnings;
};

Result<Filled> typedProblems(const SectionSettings &settings, Form form)
{
    const auto typed = parseProblems(settings.problems);
    if (!typed)
        return typed.error();
    if (typed->empty())
        return badSetting(Tr::tr("Type or paste some problems, one a line."));
    if (std::ssize(*typed) > mostProblems)
        return badSetting(Tr::tr("A section holds at most %1 problems.").arg(mostProblems));
    Filled filled;
    for (const auto &[problem, line, source] : *typed) {
        if (form == Form::Compare ? !isComparison(problem) : !suitsForm(problem, form))
            return badLine(line, source,
                           Tr::tr("It cannot take the form “%1”.").arg(formName(form)));
        filled.problems.push_back(problem);
    }
    return filled;
}

/// Adds the facts that it deals to `used`.
Result<Filled> dealtProblems(const SectionSettings &settings, Form form, Seed seed,
                             QSet<QString> &used)
{
    const auto skill = findSkill(settings.skill);
    const auto suits = [form](const Problem &problem) { return suitsForm(problem, form); };
    const Recipes recipes = skill ? only(skill->recipes(), suits) : customRecipes(settings);
    const int count = settings.wantedCount();
    Deal dealt = deal(recipes, count, subSeed(seed, 0), used);
    if (dealt.problems.empty()) {
        return skill ? badSetting(Tr::tr("“%1” cannot take the form “%2”. Change “Form”.")
                                      .arg(skill->name, formName(form)))
                     : customConflict(settings);
    }

    Filled filled{std::move(dealt.problems)};
    if (!skill)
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

    Random random(subSeed(seed, 1));
    if (form == Form::Compare)
        turnIntoComparisons(filled.problems, random);
    else if (hasMovableBlank(form))
        placeBlanks(filled.problems, settings.blank, random);
    return filled;
}

QString sectionName(const SectionSettings &settings)
{
    if (const auto skill = findSkill(settings.skill))
        return skill->name;
    return settings.isCustom() ? customName(settings) : Tr::tr("Arithmetic practice");
}

/// What the pupil is to do, where the problems alone do not say it.
QString instruction(const Section &section)
{
    if (isColumnForm(section.form))
        return section.check ? Tr::tr("Work in columns, then check.") : Tr::tr("Work in columns.");
    if (section.form == Form::Steps)
        return Tr::tr("Work step by step.");
    if (std::ranges::all_of(section.problems, isComparison))
        return Tr::tr("Write >, < or = in each circle.");
    return {};
}

QString headingOf(const Section &section, const QString &given, qsizetype index, qsizetype count)
{
    if (!given.trimmed().isEmpty())
        return given.simplified();
    QString heading = instruction(section);
    if (count == 1)
        return heading;
    // Letters, as the problems may have numbers. Chinese counts 一, 二, 三.
    const QStringList marks = Tr::tr("A B C D E F G H I J K L M N O P Q R S T").split(u' ');
    return Tr::tr("%1. %2").arg(marks.value(index), heading.isEmpty() ? section.name : heading);
}

} // namespace

Result<Sheet> makeSheet(const Settings &settings, Seed seed, const std::stop_token &stop)
{
    Sheet sheet;
    // A fact met again in another form is a new exercise.
    std::map<Form, QSet<QString>> used;
    const qsizetype count = settings.sections.size();
    for (qsizetype index = 0; index < count; ++index) {
        if (stop.stop_requested())
            return cancelled();
        const SectionSettings &wanted = settings.sections[index];
        const Form form = formOf(wanted);
        Result<Filled> filled = wanted.isTyped()
                                    ? typedProblems(wanted, form)
                                    : dealtProblems(wanted, form, subSeed(seed, index), used[form]);
        if (!filled)
            return badSetting(aboutSection(filled.error().message, index, count));
        for (const QString &warning : std::as_const(filled->warnings))
            sheet.warnings.append(aboutSection(warning, index, count));

        Section section{.name = sectionName(wanted),
                        .form = form,
                        .check = wanted.check && isColumnForm(form),
                        .columns = wanted.columns,
                        .problems = std::move(filled->problems)};
        section.heading = headingOf(section, wanted.heading, index, count);
        sheet.sections.push_back(std::move(section));
    }
    return sheet;
}

QString aboutSection(const QString &message, qsizetype index, qsizetype sectionCount)
{
    return sectionCount == 1 ? message
                             : Tr::tr("Section %1: %2").arg(QString::number(index + 1), message);
}

} // namespace ws::arithmetic
