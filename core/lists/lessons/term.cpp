#include "core/lists/lessons/term.h"

#include "core/base/literals.h"
#include "core/lists/lessons/lesson_text.h"
#include "core/lists/saved.h"
#include "core/lists/words/word_field.h"
#include "core/lists/words/word_line.h"
#include "core/writing/hanzi/annotated_text.h"

#include <QHash>

#include <algorithm>

namespace ws::lists {

namespace {

/// A lesson may have one character twice, for its two readings, so each is matched only once.
void forEachMatch(Entries &entries, const Entries &others,
                  const std::function<void(Entry &, const Entry &other)> &visit)
{
    QHash<std::pair<QString, QString>, Entries> unmatched;
    for (const Entry &other : others)
        unmatched[{other.unit, other.term}].append(other);
    for (Entry &entry : entries) {
        if (Entries &alike = unmatched[{entry.unit, entry.term}]; !alike.isEmpty())
            visit(entry, alike.takeFirst());
    }
}

} // namespace

QList<Entries> groupedByUnit(const Entries &entries)
{
    QList<Entries> groups;
    QHash<QString, qsizetype> places;
    for (const Entry &entry : entries) {
        if (!places.contains(entry.unit)) {
            places.insert(entry.unit, groups.size());
            groups.emplace_back();
        }
        groups[places[entry.unit]].append(entry);
    }
    return groups;
}

QList<Entries> lessonsOf(const Entries &entries)
{
    QList<Entries> lessons = groupedByUnit(entries);
    for (Entries &lesson : lessons) {
        const bool isSetAside = std::ranges::none_of(lesson, &Entry::included);
        for (Entry &entry : lesson)
            entry.included = entry.included || isSetAside;
    }
    return lessons;
}

QString headedLesson(const QString &name, const QString &text)
{
    if (!lessonParts(text).front().heading.isEmpty())
        return text;
    const bool hasTitle = text.trimmed().section(u'\n', 0, 0).trimmed() == name;
    // A bare `#` ends the lesson before it.
    return (hasTitle ? u"#"_s : u"# "_s + name) + u'\n' + text;
}

Entries entriesOfText(const QString &text)
{
    Entries entries;
    for (const LessonPart &part : lessonParts(text)) {
        for (const QString &line : part.body.split(u'\n')) {
            for (Entry &entry : splitWordLine(line)) {
                entry.unit = part.heading.left(maxTermLength);
                entries.append(entry);
            }
        }
    }
    return entries;
}

Entries editedEntries(const Entries &entries, const QString &before, const QString &after)
{
    Entries edited = entriesOfText(after);
    // The list may hold more than its text shows, so it stands unless the words have changed.
    if (hanzi::withoutReadings(before) == hanzi::withoutReadings(after)) {
        Entries corrected = entries;
        forEachMatch(corrected, edited, [](Entry &entry, const Entry &shown) {
            if (!shown.phonetics.isEmpty())
                entry.phonetics = shown.phonetics;
        });
        return corrected;
    }
    forEachMatch(edited, entries, [](Entry &entry, const Entry &old) {
        const QString reading = std::exchange(entry, old).phonetics;
        if (!reading.isEmpty())
            entry.phonetics = reading;
    });
    return edited;
}

QString freeTermName(const QString &name, const Entries &entries)
{
    const auto isSame = [](const Entry &a, Entry b) {
        b.included = a.included;
        return a == b;
    };
    QString free = name;
    for (int copy = 2; wordListShelf().contains(free); ++copy) {
        if (const auto saved = loadWordList(free);
            saved && std::ranges::equal(*saved, entries, isSame))
            break;
        free = u"%1 (%2)"_s.arg(name, QString::number(copy));
    }
    return free;
}

Status exportTerm(const QString &path, const QString &name, const Entries &entries)
{
    Entries whole;
    for (const Entries &lesson : lessonsOf(entries))
        whole += lesson;
    return writeDocument(path, DocumentKind::WordList,
                         {{u"name"_s, name}, {u"words"_s, entriesToJson(whole)}});
}

} // namespace ws::lists
