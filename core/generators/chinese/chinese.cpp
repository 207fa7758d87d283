#include "core/generators/chinese/chinese.h"

#include "core/base/tr.h"
#include "core/generators/chinese/deal/dealing.h"
#include "core/generators/chinese/deal/editing.h"
#include "core/generators/chinese/deal/replacing.h"
#include "core/generators/chinese/exposure.h"
#include "core/generators/chinese/set/runs.h"
#include "core/generators/content.h"
#include "core/generators/titles.h"
#include "core/lists/lessons/import.h"
#include "core/lists/lessons/lesson_text.h"
#include "core/page/text.h"

namespace ws::chinese {
namespace {

QString quizTitle(const Settings &settings)
{
    QStringList lessons;
    for (const lists::LessonPart &part : lists::lessonParts(settings.text)) {
        if (!part.heading.isEmpty())
            lessons.append(part.heading);
    }
    if (lessons.isEmpty() || settings.kinds == QList{Kind::Poems})
        return Tr::tr("Chinese quiz");
    return withLesson(Tr::tr("Chinese quiz"),
                      lessons.size() == 1
                          ? lessons.first()
                          : Tr::tr("%1 to %2", "lessons").arg(lessons.first(), lessons.last()));
}

class ChineseGenerator final : public QuestionGenerator
{
public:
    QString id() const override { return u"chinese"_s; }
    QString name() const override { return Tr::tr("Chinese quiz"); }
    Fields fields() const override { return settingsSchema().fields(); }

    Result<Dealt> deal(const QJsonObject &values, const Request &request) const override
    {
        return dealQuiz(settingsSchema().read(values), request);
    }

    Result<Setting> set(const QJsonObject &values, const Questions &questions,
                        const Room &room) const override
    {
        Items items;
        QString printed;
        for (const Question &question : questions) {
            const auto item = itemOf(question);
            if (!item)
                return item.error();
            items.append(*item);
            printed += question.text + item->byline + item->answers.join(QString());
        }
        const Settings settings = settingsSchema().read(values);
        auto runs = runsOf(items, settings, room);
        if (!runs)
            return runs.error();
        const QString title =
            room.mixed && runs->size() == 1 ? runs->front().name : quizTitle(settings);
        return Setting{
            .title = title,
            .runs = std::move(*runs),
            .content =
                [questions] { return QJsonObject{{u"questions"_s, dataWithAnswers(questions)}}; },
            .warnings = giveawayWarnings(items) + missingCharacterWarnings(printed)};
    }

    Result<Question> another(const QJsonObject &values, const Question &old,
                             const QSet<QString> &taken, const Request &request) const override
    {
        return anotherQuestion(settingsSchema().read(values), old, taken, request);
    }

    QList<Questions> similar(const QJsonObject &values, const Questions &models, int count,
                             QSet<QString> taken, const Request &request) const override
    {
        return similarQuestions(settingsSchema().read(values), models, count,
                                taken + topicsOf(models), request);
    }

    QuestionForm formOf(const QJsonObject & /*values*/, const Question &question) const override
    {
        const auto item = itemOf(question);
        return item ? itemForm(*item) : QuestionForm();
    }

    Result<Question> edited(const QJsonObject &values, const Question &old, const QJsonObject &form,
                            const Request &request) const override
    {
        auto item = itemOf(old);
        if (item)
            item = editedItem(*item, form, settingsSchema().read(values), request.seed);
        return item ? Result<Question>(questionOf(*item)) : item.error();
    }

    QString skillOf(const QJsonObject & /*values*/, const Question &question) const override
    {
        const auto item = itemOf(question);
        return item ? nameOf(item->kind) : QString();
    }

    QStringList subjectsOf(const Question &question) const override
    {
        const auto item = itemOf(question);
        return {item ? subjectOf(item->kind, item->text) : question.topic()};
    }

    QJsonObject forMixedPage(QJsonObject values) const override
    {
        constexpr int fairShare = 3;
        Settings settings = settingsSchema().read(values);
        settings.kinds = settings.kinds.mid(0, fairShare);
        values.insert(u"kinds", settingsSchema().write(settings).value(u"kinds"));
        values.insert(u"full_marks", 0);
        return values;
    }

    Result<Imported> importInput(const InputFile &input) const override
    {
        const auto imported = lists::importText(input);
        if (!imported)
            return imported.error();
        return Imported{{{u"text"_s, imported->text}}, imported->warnings};
    }
};

} // namespace

const Generator &generator()
{
    static const ChineseGenerator instance;
    return instance;
}

} // namespace ws::chinese
