#include "core/store/mistakes/known_classes.h"

#include "core/lists/saved.h"

namespace ws {

QList<KnownClass> knownClasses(const MistakeBook &book)
{
    QList<KnownClass> classes;
    const auto add = [&](const PupilRecord &record) {
        auto known = std::ranges::find(classes, record.group, &KnownClass::name);
        if (known == classes.end())
            known = classes.insert(classes.end(), {record.group});
        if (!record.isWholeClass()
            && std::ranges::count(known->pupils, record.label(), &PupilRecord::label) == 0)
            known->pupils.append(record);
    };
    for (const QString &group : book.groups())
        std::ranges::for_each(book.recordsOf(group), add);
    const Shelf::Contents shelf = lists::classShelf().contents();
    for (const Shelf::Entry &saved : shelf.entries) {
        QList<lists::Pupil> pupils = lists::pupilsFromJson(saved.body[u"pupils"].toArray());
        // Two lists without a class name would both be "My class".
        for (lists::Pupil &pupil : pupils)
            pupil.className = pupil.className.isEmpty() ? saved.name : pupil.className;
        std::ranges::for_each(book.recordsFor(pupils), add);
    }
    return classes;
}

} // namespace ws
