#include "core/generators/chinese/item.h"

#include "core/base/characters.h"
#include "core/base/literals.h"
#include "core/base/tr.h"
#include "core/generators/chinese/marked_text.h"
#include "core/generators/generator.h"

#include <QJsonArray>

namespace ws::chinese {
namespace {

QString askedText(const Item &item)
{
    const QString blank = u"（　）"_s;
    switch (item.kind) {
    case Kind::Words:
        return item.prompts.join(u' ').simplified()
               + (item.text == marked(item.answers.first()) ? QString()
                                                            : u' ' + withBlanks(item.text, blank));
    case Kind::Readings:
        return u"%1（%2）"_s.arg(item.text, item.prompts.join(u' '));
    case Kind::Polyphones:
        return item.text + u' ' + item.prompts.join(blank) + blank;
    case Kind::LookAlikes:
        return item.prompts.join(blank) + blank;
    case Kind::Strokes:
        return item.text + u' ' + strokeWording(item.stroke).join(blank);
    case Kind::Dictionary:
        return item.text + blank;
    case Kind::Sentences:
        return item.prompts.join(u'　');
    case Kind::Idioms:
    case Kind::Poems:
    case Kind::Passage:
        break;
    }
    const QString text = withBlanks(item.text, blank).remove(u'\n');
    return item.title.isEmpty() ? text : u"《%1》%2"_s.arg(item.title, text);
}

/// Whether it has all that its kind is drawn from.
bool isWhole(const Item &item)
{
    const qsizetype length = codePointsOf(withoutMarks(item.text)).size();
    const qsizetype prompts = item.prompts.size();
    const qsizetype answers = item.answers.size();
    const QStringList parts = markedParts(item.text);
    switch (item.kind) {
    case Kind::Words:
        return answers > 0 && item.answers == parts && prompts == length;
    case Kind::Readings:
        return parts.size() == 1 && prompts == 2 && answers == 1
               && item.prompts.count(item.answers.first()) == 1;
    case Kind::Polyphones:
    case Kind::LookAlikes:
        return length > 0 && prompts == 2 && answers == 2;
    case Kind::Strokes:
        return length == 1 && answers == 2 && item.stroke >= 1
               && item.stroke <= item.answers.first().toInt();
    case Kind::Dictionary:
        return length == 1 && answers == 4;
    case Kind::Sentences:
        return prompts > 1 && answers == 1;
    case Kind::Idioms:
    case Kind::Poems:
    case Kind::Passage:
        break;
    }
    return length > 0 && item.answers == parts;
}

} // namespace

Item itemWithBlanks(Kind kind, const QString &text)
{
    return {.kind = kind, .text = text, .answers = markedParts(text)};
}

Question questionOf(const Item &item)
{
    QJsonObject data{{u"kind"_s, idOf(item.kind)}, {u"text"_s, item.text}};
    if (!item.prompts.isEmpty())
        data.insert(u"prompts", QJsonArray::fromStringList(item.prompts));
    if (item.stroke > 0)
        data.insert(u"stroke", item.stroke);
    if (!item.title.isEmpty())
        data.insert(u"title", item.title);
    if (!item.byline.isEmpty())
        data.insert(u"byline", item.byline);
    return {askedText(item), item.answers, data, topicOf(item), static_cast<int>(item.kind)};
}

Result<Item> itemOf(const Question &question)
{
    const QJsonValue &data = question.data;
    const auto kind = kindWithId(data[u"kind"].toString());
    if (!kind)
        return damagedQuestion();
    const Item item{*kind,
                    data[u"text"].toString(),
                    data[u"prompts"].toVariant().toStringList(),
                    question.answers,
                    data[u"stroke"].toInt(),
                    data[u"title"].toString(),
                    data[u"byline"].toString()};
    return isWhole(item) ? Result<Item>(item) : damagedQuestion();
}

QString topicOf(const Item &item)
{
    return idOf(item.kind) + u':' + item.text
           + (item.title.isEmpty() ? QString() : u'\t' + item.title);
}

std::optional<Item> itemOfTopic(const QString &topic)
{
    const auto kind = kindWithId(topic.section(u':', 0, 0));
    if (!kind)
        return std::nullopt;
    const QString rest = topic.section(u':', 1);
    return Item{.kind = *kind, .text = rest.section(u'\t', 0, 0), .title = rest.section(u'\t', 1)};
}

QString subjectOf(Kind kind, const QString &text)
{
    return idOf(kind) + u':' + withoutMarks(text);
}

QStringList strokeWording(int stroke)
{
    //: Each _ is a blank: for the number of a character's strokes, and for one of them.
    return Tr::tr("_ strokes; no. %1 is _").arg(stroke).split(u'_');
}

} // namespace ws::chinese
