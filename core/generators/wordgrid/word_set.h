// From the entries of a list to the words that go into a grid.
#pragma once

#include "core/base/random.h"
#include "core/generators/usage.h"
#include "core/generators/wordgrid/letters.h"
#include "core/lists/words/entry.h"

namespace ws::wordgrid {

struct WordSet
{
    lists::Entries entries;
    std::vector<Letters> letters; ///< For each entry.
    QStringList warnings;

    /// The words at these places, in that order.
    WordSet at(const QList<int> &places) const;
};

/// The ticked entries that a grid can hold. A warning names each other, and none is an error.
Result<WordSet> usableWords(const lists::Entries &entries, Case letterCase);

/// The places of the words, shuffled, with those that are due first.
QList<int> dueOrder(const WordSet &set, Seed seed, const Usage &used);

} // namespace ws::wordgrid
