// The problems of each part, and the questions that a job keeps of them.
#pragma once

#include "core/generators/arithmetic/settings.h"
#include "core/generators/arithmetic/tasks/task.h"
#include "core/generators/arithmetic/worked/lines.h"
#include "core/generators/question.h"

namespace ws::arithmetic {

struct PartProblems
{
    int index = 0; ///< Into Settings::parts.
    Form form = Form::Line;
    bool check = false;
    Way way = Way::InOrder;
    // One of the two is empty, and the other is not.
    std::vector<Problem> problems;
    std::vector<Task> tasks;

    qsizetype size() const { return std::ssize(problems) + std::ssize(tasks); }
};

using Parts = std::vector<PartProblems>;

/// The part that `settings` describe, still without problems.
PartProblems emptyPart(const Settings &settings, int index);

/// Typed equations get room for their working, unless the teacher has chosen a form.
void settleForm(PartProblems &part, const PartSettings &settings);

/// 3 + 4 ○ 8 and 3 + 4 ○ 6 both practise 3 + 4 = 7.
QString practisedFact(const Problem &problem);

Question questionOf(const Problem &problem, int part);
Question questionOf(const Task &task, int part);
Questions questionsOf(const Parts &parts);

/// Refuses a question that is damaged or does not suit its part.
Result<Parts> partsOf(const Questions &questions, const Settings &settings);

/// `message`, saying which part it is about if there are several.
QString aboutPart(const QString &message, int index, const Settings &settings);

} // namespace ws::arithmetic
