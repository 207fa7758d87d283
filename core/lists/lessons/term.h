// A term is a saved word list whose units are lessons. It is ticked as words or as a text, and is
// given to colleagues as one file.
#pragma once

#include "core/lists/words/entry.h"

namespace ws::lists {

constexpr QStringView termEnding = u".wsterm";

/// The entries of each unit, in order of appearance.
QList<Entries> groupedByUnit(const Entries &entries);

/// The same, for ticking afresh. A unit with no tick was only set aside, so it gets them all.
QList<Entries> lessonsOf(const Entries &entries);

/// A saved lesson's text under its name, unless it has a heading or that title already.
QString headedLesson(const QString &name, const QString &text);

/// A text's words and sentences with their readings, and its headings as their units.
Entries entriesOfText(const QString &text);

/// `entries` after she has edited the text that shows them from `before` to `after`. They keep what
/// a text does not hold, such as meanings.
Entries editedEntries(const Entries &entries, const QString &before, const QString &after);

/// `name`, or else `name (2)` and so on: the first under which no other words are saved.
QString freeTermName(const QString &name, const Entries &entries);

/// Any reader of word lists or texts takes the file, whatever its name.
Status exportTerm(const QString &path, const QString &name, const Entries &entries);

} // namespace ws::lists
