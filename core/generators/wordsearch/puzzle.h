// Makes a whole word search: chooses the words and the size, packs and fills.
#pragma once

#include "core/base/random.h"
#include "core/generators/wordsearch/settings.h"

#include <stop_token>

namespace ws::wordsearch {

constexpr int maxWords = 400;

struct HiddenWord
{
    lists::Entry entry;
    Letters letters;
    Span span;
};

struct Puzzle
{
    int size = 0;
    Letters cells; ///< Row by row.
    QList<HiddenWord> words;
    QStringList warnings;
};

/// `largest` is the greatest size that the page has room for.
Result<Puzzle> makePuzzle(const Settings &settings, int largest, Seed seed,
                          const std::stop_token &stop = {});

} // namespace ws::wordsearch
