#include "core/generators/arithmetic/part.h"

#include "core/base/tr.h"
#include "core/generators/arithmetic/maths/expression.h"
#include "core/generators/arithmetic/maths/saved.h"
#include "core/generators/generator.h"

namespace ws::arithmetic {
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
    const Form form = formOf(settings.parts[index]);
    return {index, form, settings.parts[index].check && isColumnForm(form)};
}

Question questionOf(const Problem &problem, int part)
{
    return {questionText(problem), answerTexts(problem), savedText(problem), practisedFact(problem),
            part};
}

Questions questionsOf(const Parts &parts)
{
    Questions questions;
    for (const PartProblems &part : parts) {
        for (const Problem &problem : part.problems)
            questions.append(questionOf(problem, part.index));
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
        auto problem = readSaved(question.data.toString());
        if (!problem || !isInForm(*problem, parts.back().form))
            return damagedQuestion();
        parts.back().problems.push_back(std::move(*problem));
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
