// How a title names its lesson, and a heading its number and marks.
#pragma once

#include <QString>

namespace ws {

/// "Dictation · Unit 3". A lesson that is only a number, or as long as a sentence, is left out.
QString withLesson(const QString &task, const QString &lesson);

/// "B. Dictation", where `mark` is a sectionMark().
QString withSectionMark(const QString &heading, const QString &mark);

/// "Dictation (10 marks)", or `heading` alone if it has none.
QString withPoints(const QString &heading, int points);

} // namespace ws
