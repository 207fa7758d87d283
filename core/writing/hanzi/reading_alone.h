// How a character is read when it is taken out of its word.
#pragma once

#include "core/writing/hanzi/reading.h"

namespace ws::hanzi {

/// The syllable under which a dictionary lists it: that of 儿 is er even in 哪儿.
Syllable listedSyllable(const ReadSymbol &character);

/// Without what its word does to it: 友 of 朋友 is yǒu, 不 of 差不多 is bù and 一 of 一个 is yī.
/// 们 stays men, and a reading that the teacher chose stays too.
Syllable readingAlone(const ReadSymbol &character);

} // namespace ws::hanzi
