// Picks the entries of a sheet and decides how each is asked. Nothing here knows of pages.
#pragma once

#include "core/base/random.h"
#include "core/generators/dictation/settings.h"

namespace ws::dictation {

enum class Asked { Term, Meaning };

struct Question
{
    lists::Entry entry;
    Asked asked = Asked::Term;
    QString scramble;       ///< The term's letters or words out of order.
    int givenLetters = 0;   ///< How many letters are printed at the start of the blank.
    QList<int> missing;     ///< The only letters that are not printed, if any; in rising order.
    bool readOut = false;   ///< Nothing on the sheet tells which word it is.
    bool phonetics = false; ///< Whether they are printed.

    const QString &answer() const { return asked == Asked::Term ? entry.term : entry.meaning; }
};

struct Quiz
{
    Mode mode = Mode::Word; ///< Listening, if the list lacks what the chosen mode needs.
    QList<Question> questions;
    QStringList warnings;
};

Result<Quiz> makeQuiz(const Settings &settings, Random &random);

} // namespace ws::dictation
