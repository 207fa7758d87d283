#pragma once

#include "core/generators/wordsearch/words.h"
#include "core/lists/words/word_field.h"

namespace ws::wordsearch {

enum class Clues { Words, WordsAndMeanings, Meanings, FirstLetters };

struct Settings
{
    lists::Entries words = lists::defaultWords();
    int count = 0; ///< 0 hides them all.
    int size = 0;  ///< 0 fits the list.
    int directions = 4;
    Clues clues = Clues::Words;
    Case letterCase = Case::Upper;
    bool largePrint = false;
    bool lines = false;
    bool keyFiller = true;
};

Schema<Settings> settingsSchema();

} // namespace ws::wordsearch
