// What a teacher should know before she hands a quiz out, above all a second right answer.
#pragma once

#include "core/generators/dictation/quiz_item.h"

namespace ws::dictation {

/// It looks at the whole list: a pupil may answer with a word that was not picked today.
QStringList checkQuiz(const Quiz &quiz, const Settings &settings);

QStringList termsWhere(const lists::Entries &entries,
                       const std::function<bool(const lists::Entry &)> &test);

/// someNames(), in alphabetical order.
QString listed(QStringList names);

} // namespace ws::dictation
