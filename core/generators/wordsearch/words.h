// From the entries of a list to the letters that go into the grid.
#pragma once

#include "core/generators/wordsearch/board.h"
#include "core/lists/words/entry.h"

namespace ws::wordsearch {

constexpr int maxSize = 40;

enum class Case { Upper, Lower };

/// The letters and digits of `text`, after changing case: Straße has seven cells as STRASSE.
Letters lettersOf(const QString &text, Case letterCase);

struct WordSet
{
    lists::Entries entries;
    std::vector<Letters> letters; ///< For each entry.
    QStringList warnings;
};

/// The entries that can be hidden in a grid of up to `longest` cells. A warning names each other.
WordSet usableWords(const lists::Entries &entries, Case letterCase, int longest);

/// lists::rudeWords(), as a grid would spell them.
Result<std::vector<Letters>> rudeWords(Case letterCase);

/// `cat, dog`, with the comma of the current language.
QString joinedTerms(const QStringList &terms);

} // namespace ws::wordsearch
