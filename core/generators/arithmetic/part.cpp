#include "core/generators/arithmetic/part.h"

#include "core/base/tr.h"
#include "core/generators/arithmetic/deal/skills.h"
#include "core/generators/arithmetic/maths/expression.h"
#include "core/generators/arithmetic/maths/saved.h"
#include "core/generators/arithmetic/tasks/saved_task.h"
#include "core/generators/arithmetic/tasks/wording.h"
#include "core/generators/generator.h"

namespace ws::arithmetic {
namespace {

bool addQuestion(PartProblems &part, const Question &question, bool isTask)
{
    if (isTask) {
        auto task = readTask(question.data.toObject());
        if (task)
            part.tasks.push_back(std::move(*task));
        return task.has_value();
    }
    auto problem = readSaved(question.data.toString());
    if (!problem || !isInForm(*problem, part.form))
        return false;
    part.problems.push_back(std::move(*problem));
    return true;
}

} // namespace

QString practisedFact(const Problem &problem)
{
    const TokenSpan left = leftSide(problem);
    if (isComparison(problem) && left.size() > 1 && rightSide(problem).size() == 1) {
        if (const auto value = evaluate(left))
            return factText(equation({left.begin(), left.end()}, *value));
    }
    return factText(problem);
}

PartProblems emptyPart(const Settings &settings, int index)
{
    const PartSettings &wanted = settings.parts[index];
    const Skill *skill = findSkill(wanted.skill);
    const Way typedWay = wanted.isTyped() && wanted.shortWay ? Way::Short : Way::InOrder;
    return {index, formOf(wanted), wanted.check, skill ? skill->way : typedWay};
}

void settleForm(PartProblems &part, const PartSettings &settings)
{
    const auto isEquation = [](const Problem &problem) { return hasLetter(problem); };
    if (settings.isTyped() && settings.form == Form::Usual
        && std::ranges::all_of(part.problems, isEquation))
        part.form = Form::Steps;
}

Question questionOf(const Problem &problem, int part)
{
    return {questionText(problem), answerTexts(problem), savedText(problem), practisedFact(problem),
            part};
}

Question questionOf(const Task &task, int part)
{
    const Wording wording = wordingOf(task);
    return {wording.text, wording.answers, savedTask(task), factText(task), part};
}

Questions questionsOf(const Parts &parts)
{
    Questions questions;
    for (const PartProblems &part : parts) {
        for (const Problem &problem : part.problems)
            questions.append(questionOf(problem, part.index));
        for (const Task &task : part.tasks)
            questions.append(questionOf(task, part.index));
    }
    return questions;
}

Result<Parts> partsOf(const Questions &questions, const Settings &settings)
{
    Parts parts;
    for (const Question &question : questions) {
        if (question.part < 0 || question.part >= settings.parts.size())
            return damagedQuestion();
        if (parts.empty() || parts.back().index != question.part)
            parts.push_back(emptyPart(settings, question.part));
        const Skill *skill = findSkill(settings.parts[question.part].skill);
        if (!addQuestion(parts.back(), question, skill && skill->tasks))
            return damagedQuestion();
    }
    if (parts.empty())
        return damagedQuestion();
    return parts;
}

QString aboutPart(const QString &message, int index, const Settings &settings)
{
    return settings.parts.size() == 1
               ? message
               : Tr::tr("Section %1: %2").arg(QString::number(index + 1), message);
}

} // namespace ws::arithmetic
