// The project's own letters: centre lines in writing order, in plain upright school print.
// No text font fits four-line paper, whose ascenders are twice as high as its small letters.
#pragma once

#include "core/writing/pen.h"

#include <optional>

namespace ws::writing {

enum class Alphabet {
    English,
    Pinyin, ///< Stops short of the outer lines, and lifts the pen where English goes back.
};

/// Lengths are in bands. The origin is on the baseline, so the four lines are at -2, -1, 0 and 1.
struct Letter
{
    Strokes strokes;
    double advance = 0;
};

/// The letter, digit, mark or space for one character in NFC, if the alphabet has it.
std::optional<Letter> findLetter(char32_t character, Alphabet alphabet);

/// What to add to the advance of `first` when `second` follows: the e of "Te" tucks under the T.
double kerning(char32_t first, char32_t second);

} // namespace ws::writing
