#include "core/generators/question.h"

#include "core/base/literals.h"

#include <QJsonArray>

#include <algorithm>

namespace ws {

QSet<QString> topicsOf(const Questions &questions)
{
    QSet<QString> topics;
    for (const Question &question : questions)
        topics.insert(question.topic());
    return topics;
}

Questions dueQuestions(const Questions &questions, int count, const Usage &used)
{
    QStringList topics;
    for (const Question &question : questions)
        topics.append(question.topic());
    QList<int> order = placesBelow(questions.size());
    used.putDueFirst(order, topics);
    Questions due;
    for (const int place : order.mid(0, count))
        due.append(questions[place]);
    std::ranges::stable_sort(due, {}, &Question::part);
    return due;
}

Questions withKept(Questions fresh, const Questions &old)
{
    for (auto kept = old.begin(); kept != old.end(); ++kept) {
        if (!kept->kept)
            continue;
        const auto within = kept - std::ranges::find(old, kept->part, &Question::part);
        const auto part = std::ranges::equal_range(fresh, kept->part, {}, &Question::part);
        const auto twinOf = [&](const QString &topic) {
            return std::ranges::find_if(
                part, [&](const Question &other) { return !other.kept && other.topic() == topic; });
        };
        // Its twin gives way, so that a list that is printed whole loses no word. Without one, the
        // question in its place does, or else the last that may.
        auto yields = twinOf(kept->topic());
        if (yields == part.end() && !kept->replaces.isEmpty())
            yields = twinOf(kept->replaces);
        const auto place = part.begin() + std::min<qsizetype>(within, std::ssize(part) - 1);
        if (yields == part.end()) {
            for (auto other = part.begin(); other != part.end(); ++other) {
                if (!other->kept && (other <= place || yields == part.end()))
                    yields = other;
            }
        }
        if (yields == part.end()) {
            fresh.insert(part.end(), *kept);
            continue;
        }
        *yields = *kept;
        if (!place->kept)
            std::iter_swap(yields, place);
    }
    return fresh;
}

QJsonObject questionToJson(const Question &question)
{
    QJsonObject json{{u"text"_s, question.text},
                     {u"answers"_s, QJsonArray::fromStringList(question.answers)},
                     {u"data"_s, question.data}};
    if (!question.fact.isEmpty())
        json.insert(u"fact", question.fact);
    if (question.part > 0)
        json.insert(u"part", question.part);
    if (question.kept)
        json.insert(u"kept", true);
    if (!question.replaces.isEmpty())
        json.insert(u"replaces", question.replaces);
    return json;
}

Question questionFromJson(const QJsonObject &json)
{
    return {json[u"text"].toString(),
            json[u"answers"].toVariant().toStringList(),
            json[u"data"],
            json[u"fact"].toString(),
            std::max(0, json[u"part"].toInt()),
            json[u"kept"].toBool(),
            json[u"replaces"].toString()};
}

QJsonObject dealtToJson(const Dealt &dealt)
{
    QJsonArray questions;
    for (const Question &question : dealt.questions)
        questions.append(questionToJson(question));
    return {{u"questions"_s, questions},
            {u"warnings"_s, QJsonArray::fromStringList(dealt.warnings)},
            {u"paper"_s, dealt.isPaper}};
}

Dealt dealtFromJson(const QJsonObject &json)
{
    Dealt dealt{{}, json[u"warnings"].toVariant().toStringList(), json[u"paper"].toBool()};
    for (const QJsonArray all = json[u"questions"].toArray(); const QJsonValue one : all)
        dealt.questions.append(questionFromJson(one.toObject()));
    std::ranges::stable_sort(dealt.questions, {}, &Question::part);
    return dealt;
}

} // namespace ws
