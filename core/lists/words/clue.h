// A meaning as it is printed. It may be a sentence that holds its word: I like *apples*.
#pragma once

#include "core/lists/words/entry.h"

#include <QRegularExpression>

namespace ws::lists {

/// A word or phrase between stars, which it captures without them. 3*4*5 has none.
const QRegularExpression &starredPart();

QString withoutStars(QString text);

/// As a whole word, in any case.
bool holdsWord(const QString &text, const QString &word);

/// The meaning, for where the term is the answer: with a gap for the term and for whatever stands
/// between stars. Empty if it tells nothing else.
QString clueOf(const Entry &entry);

} // namespace ws::lists
