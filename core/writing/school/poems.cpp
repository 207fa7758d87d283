// Reads resources/data/school/poems.txt, which describes its own form.
#include "core/writing/school/poems.h"

#include "core/base/literals.h"
#include "core/base/tr.h"
#include "core/writing/hanzi/annotated_text.h"
#include "core/writing/hanzi/mapped_file.h"
#include "core/writing/school/data_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <optional>

namespace ws::school {
namespace {

std::optional<PoemWords> wordsOfRecord(const QString &record)
{
    QStringList lines = record.split(u'\n');
    const QStringList head = lines.takeFirst().split(u'|');
    if (head.size() != 5 || lines.isEmpty())
        return std::nullopt;
    return PoemWords{head[2].trimmed(), head[3].trimmed(), head[4].trimmed(), lines};
}

Result<QList<Poem>> readPoems()
{
    const QString file = u"school/poems.txt"_s;
    const auto text = readDataText(file);
    if (!text)
        return text.error();

    QList<Poem> all;
    for (const QString &record : text->trimmed().split(u"\n\n"_s)) {
        const auto annotated = wordsOfRecord(record);
        const auto plain = wordsOfRecord(hanzi::withoutReadings(record));
        if (!annotated || !plain)
            return hanzi::damagedDataFile(file);
        all.append({*plain, record.section(u'|', 0, 0).trimmed(), plain->title,
                    record.section(u'|', 1, 1).toInt(), *annotated});
    }
    for (Poem &poem : all) {
        if (std::ranges::count(all, poem.title, &Poem::title) > 1)
            poem.name += u'（' + poem.lines.first().chopped(1) + u'）';
    }
    return all;
}

QString lettersOf(const QString &text)
{
    static const QRegularExpression others(uR"([^\p{L}\p{N}])"_s);
    return text.toLower().remove(others);
}

bool answersTo(const Poem &poem, const QString &letters)
{
    const QStringList names{poem.id, poem.name, poem.title, poem.title.section(u'（', 0, 0),
                            poem.lines.first()};
    return std::ranges::any_of(names,
                               [&](const QString &name) { return lettersOf(name) == letters; });
}

} // namespace

QString PoemWords::byline() const
{
    return dynasty.isEmpty() ? author : dynasty + u'·' + author;
}

Result<QList<Poem>> poems()
{
    static const Result<QList<Poem>> all = readPoems();
    return all;
}

Result<Poem> findPoem(const QString &wanted)
{
    const auto all = poems();
    if (!all)
        return all.error();
    const QString letters = lettersOf(wanted);
    const Poem *found = nullptr;
    QStringList names;
    for (const Poem &poem : *all) {
        if (answersTo(poem, letters)) {
            found = &poem;
            names.append(poem.name);
        }
    }
    if (!found) {
        return badSetting(
            Tr::tr("“%1” is not among the poems set for primary school. Check its title.")
                .arg(wanted));
    }
    if (names.size() > 1) {
        return badSetting(Tr::tr("Several poems are called “%1”. Choose one of these: %2")
                              .arg(wanted, names.join(u'、')));
    }
    return *found;
}

QString poemText(const PoemWords &poem)
{
    return (QStringList{poem.title, poem.byline()} + poem.lines).join(u'\n');
}

} // namespace ws::school
