// What a teacher should know before she hands a quiz out, above all a second right answer.
#pragma once

#include "core/generators/dictation/questions.h"

namespace ws::dictation {

/// `entries` is the whole list: a pupil may answer with a word that was not picked today.
QStringList checkQuiz(const Quiz &quiz, const lists::Entries &entries, const Settings &settings);

/// The first few of `names`, and the number of the others.
QString listed(QStringList names);

} // namespace ws::dictation
