#include "core/generators/copybook/lessons.h"

#include "core/base/literals.h"

namespace ws::copybook {

Shelf lessonShelf()
{
    return {DocumentKind::Lesson, u"lessons"_s};
}

Status saveLesson(const QString &name, const QString &text)
{
    return lessonShelf().save(name, {{u"text"_s, text}});
}

QString lessonText(const Shelf::Entry &lesson)
{
    return lesson.body[u"text"].toString();
}

} // namespace ws::copybook
