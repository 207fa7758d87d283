// Letters that none of the program's fonts has, such as those of Uyghur, Tibetan and Mongolian
// names and rare Chinese characters, come from a font that is installed on the computer.
#pragma once

#include "core/page/fonts.h"

#include <span>

namespace ws {

/// How many of the first characters are of one script and have to be shaped together. 0 if the
/// first is no letter of any script, as an emoji is not.
qsizetype lengthOfBorrowedRun(std::span<const uint> characters);

/// The run, joined and ordered as its script asks. It has no glyphs unless every letter was found.
/// The result lives as long as the program. One thread at a time may call this.
const GlyphLine &borrowedLine(const QString &run);

} // namespace ws
