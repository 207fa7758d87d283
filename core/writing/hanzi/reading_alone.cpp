#include "core/writing/hanzi/reading_alone.h"

#include "core/base/literals.h"

#include <algorithm>

namespace ws::hanzi {

Syllable listedSyllable(const ReadSymbol &character)
{
    const Syllable &syllable = character.reading.syllable;
    return syllable.isErhua() ? Syllable{u"er"_s, 2} : syllable;
}

Syllable readingAlone(const ReadSymbol &character)
{
    const Syllable inWord = listedSyllable(character);
    const QList<Syllable> own = readingChoices(character.han);
    const auto stressed = std::ranges::find(own, inWord.letters, &Syllable::letters);
    if (character.reading.certainty == Certainty::Chosen || stressed == own.end())
        return inWord;
    // The choices for these two include the tones that they take in words.
    const bool shifts = character.han == U'一' || character.han == U'不';
    return shifts || (inWord.tone == neutralTone && !own.contains(inWord)) ? *stressed : inWord;
}

} // namespace ws::hanzi
