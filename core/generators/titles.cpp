#include "core/generators/titles.h"

#include "core/base/literals.h"
#include "core/base/tr.h"

namespace ws {

QString withLesson(const QString &task, const QString &lesson)
{
    constexpr qsizetype longestLesson = 40;
    if (lesson.isEmpty() || lesson.toInt() != 0 || lesson.size() > longestLesson)
        return task;
    return u"%1 · %2"_s.arg(task, lesson);
}

QString withSectionMark(const QString &heading, const QString &mark)
{
    return Tr::tr("%1. %2").arg(mark, heading);
}

QString withPoints(const QString &heading, int points)
{
    if (points <= 0)
        return heading;
    return (points == 1 ? Tr::tr("%1 (%2 mark)") : Tr::tr("%1 (%2 marks)"))
        .arg(heading, QString::number(points));
}

} // namespace ws
