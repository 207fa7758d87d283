#include "core/generators/arithmetic/editing.h"

#include "core/base/tr.h"
#include "core/generators/arithmetic/deal/parts.h"
#include "core/generators/arithmetic/maths/typed.h"
#include "core/generators/arithmetic/tasks/soundness.h"

#include <QRegularExpression>

namespace ws::arithmetic {
namespace {

/// Room for the longest typed problem, once there are spaces between its tokens.
constexpr int longestEdit = 500;

struct Edit
{
    QString problem;
};

Schema<Edit> editSchema()
{
    Schema<Edit> schema;
    schema.string(u"problem"_s, &Edit::problem, {longestEdit})
        .text(Tr::tr("Problem"),
              Tr::tr("Such as 3x4, 7+_=10, 17÷5, 1/2+1/3 or 3+4○8. The answer is worked out for "
                     "you."));
    return schema;
}

struct StoryEdit
{
    QString text;
    QString working;
    QString reply;
};

Schema<StoryEdit> storySchema()
{
    Schema<StoryEdit> schema;
    schema
        .string(u"text"_s, &StoryEdit::text,
                {.maxLength = longestEdit, .style = TextKind::Style::Lines, .shownLines = 3})
        .text(Tr::tr("Problem"), Tr::tr("The words that the pupil reads."));
    schema
        .string(u"working"_s, &StoryEdit::working,
                {.maxLength = longestEdit, .style = TextKind::Style::Lines, .shownLines = 2})
        .text(Tr::tr("Number sentences"),
              Tr::tr("One a line, with the unit after a |, such as 12-5|apples. The results are "
                     "worked out for you."));
    schema.string(u"reply"_s, &StoryEdit::reply, {longestEdit})
        .text(Tr::tr("Answer sentence"), Tr::tr("With a ? where the result goes."));
    return schema;
}

StoryEdit editOf(const Story &story)
{
    QStringList lines;
    for (const auto &[problem, units] : story.working)
        lines.append((QStringList{factText(leftSide(problem))} + units).join(u'|'));
    return {story.text, lines.join(u'\n'), story.reply};
}

QString numbersIn(QString text)
{
    static const QRegularExpression other(uR"(\D+)"_s);
    return text.replace(other, u" "_s).trimmed();
}

Result<std::vector<NumberSentence>> typedWorking(QString text)
{
    std::vector<NumberSentence> working;
    for (const QString &line : text.replace(u'｜', u'|').split(u'\n', Qt::SkipEmptyParts)) {
        const QStringList pieces = line.split(u'|');
        const Result<Problem> problem = parseOneProblem(pieces.first());
        if (!problem)
            return problem.error();
        working.push_back({*problem, pieces.mid(1)});
    }
    return working;
}

} // namespace

QuestionForm editingFormOf(const Problem &problem)
{
    const Schema<Edit> schema = editSchema();
    return {schema.fields(), schema.write({typedText(problem)})};
}

Result<Problem> editedProblem(const Problem &old, Form form, const QJsonObject &values)
{
    const QString text = editSchema().read(values).problem;
    // Working it out again would reduce the 2/6 that grade 3 writes for 1/6 + 1/6.
    if (text == typedText(old))
        return old;
    Result<Problem> problem = parseOneProblem(text);
    if (problem && !isInForm(*problem, form))
        return wrongForm(form);
    return problem;
}

QuestionForm editingFormOf(const Task &task)
{
    const auto *story = std::get_if<Story>(&task);
    if (!story)
        return {};
    const Schema<StoryEdit> schema = storySchema();
    return {schema.fields(), schema.write(editOf(*story))};
}

Result<Task> editedTask(const Task &old, const QJsonObject &values)
{
    if (!std::holds_alternative<Story>(old))
        return old;
    Story story = std::get<Story>(old);
    StoryEdit edit = storySchema().read(values);
    if (edit.working != editOf(story).working) {
        const auto working = typedWorking(edit.working);
        if (!working)
            return working.error();
        story.working = *working;
    } else if (numbersIn(edit.text) != numbersIn(story.text)) {
        return badSetting(Tr::tr("The numbers have changed, so change the number sentences too."));
    }
    story.text = edit.text.simplified();
    story.reply = edit.reply.simplified().replace(u'？', u'?');
    if (!isSound(Task(story)))
        return badSetting(Tr::tr("A word problem needs its words, one to six calculations, and an "
                                 "answer sentence with a ? for the result."));
    return Task(story);
}

} // namespace ws::arithmetic
