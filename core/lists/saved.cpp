#include "core/lists/saved.h"

#include "core/base/literals.h"
#include "core/base/tr.h"
#include "core/lists/words/word_field.h"

#include <QJsonArray>

namespace ws::lists {

namespace {

Result<QJsonArray> recordsIn(const Result<QJsonObject> &body, const QString &name,
                             const QString &key)
{
    if (!body)
        return body.error();
    if (!body->value(key).isArray())
        return failure(Tr::tr("The saved list \"%1\" is damaged.").arg(name));
    return body->value(key).toArray();
}

Result<Entries> wordsIn(const Result<QJsonObject> &body, const QString &name)
{
    const auto records = recordsIn(body, name, u"words"_s);
    if (!records)
        return records.error();
    return entriesFromJson(*records);
}

} // namespace

Shelf wordListShelf()
{
    return {DocumentKind::WordList, u"lists"_s};
}

Status saveWordList(const QString &name, const Entries &entries)
{
    return wordListShelf().save(name, {{u"words"_s, entriesToJson(entries)}});
}

Result<Entries> loadWordList(const QString &name)
{
    return wordsIn(wordListShelf().load(name), name);
}

Result<Entries> wordListOf(const Shelf::Entry &saved)
{
    return wordsIn(saved.body, saved.name);
}

Shelf classShelf()
{
    return {DocumentKind::Class, u"classes"_s};
}

Status saveClass(const QString &name, const QList<Pupil> &pupils)
{
    return classShelf().save(name, {{u"pupils"_s, pupilsToJson(pupils)}});
}

Result<QList<Pupil>> loadClass(const QString &name)
{
    const auto records = recordsIn(classShelf().load(name), name, u"pupils"_s);
    if (!records)
        return records.error();
    return pupilsFromJson(*records);
}

QJsonArray pupilsToJson(const QList<Pupil> &pupils)
{
    QJsonArray json;
    for (const Pupil &pupil : pupils) {
        json.append(QJsonObject{{u"name"_s, pupil.name},
                                {u"number"_s, pupil.number},
                                {u"class"_s, pupil.className},
                                {u"included"_s, pupil.included}});
    }
    return json;
}

QList<Pupil> pupilsFromJson(const QJsonArray &json)
{
    QList<Pupil> pupils;
    for (const auto &element : json) {
        const QJsonObject record = element.toObject();
        pupils.append({record[u"name"].toString(), record[u"number"].toString(),
                       record[u"included"].toBool(true), record[u"class"].toString()});
    }
    return pupils;
}

} // namespace ws::lists
