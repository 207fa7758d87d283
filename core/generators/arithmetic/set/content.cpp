#include "core/generators/arithmetic/set/content.h"

#include "core/generators/arithmetic/maths/rounding.h"
#include "core/generators/arithmetic/tasks/wording.h"

namespace ws::arithmetic {

void appendContent(QJsonArray &problems, const PartProblems &part)
{
    const auto append = [&](const Wording &wording, const QString &note) {
        QJsonObject json{{u"text"_s, wording.text},
                         {u"answers"_s, QJsonArray::fromStringList(wording.answers)},
                         {u"section"_s, part.index}};
        if (!wording.steps.isEmpty())
            json.insert(u"steps", QJsonArray::fromStringList(wording.steps));
        if (!note.isEmpty())
            json.insert(u"note", note);
        problems.append(json);
    };
    const bool isWorked = part.form == Form::Steps || part.form == Form::Worked;
    for (const Problem &problem : part.problems) {
        Wording wording{questionText(problem), answerTexts(problem)};
        for (const WorkLine &line : isWorked ? workLinesOf(problem, part.way) : WorkLines())
            wording.steps.append(factText(line.tokens));
        wording.steps.removeDuplicates();
        append(wording, noteOf(problem));
    }
    for (const Task &task : part.tasks)
        append(wordingOf(task), {});
}

} // namespace ws::arithmetic
