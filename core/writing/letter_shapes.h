// The drawings of the alphabet, in the notation of sketch.h and in hundredths of a band: the four
// lines are at 200, 100, 0 and -100.
#pragma once

#include <span>
#include <string_view>

namespace ws::writing {

/// Capitals and digits stop a little short of the top line.
constexpr int capitalHeight = 185;

struct LetterShape
{
    char32_t character;
    int before; ///< The space to the left of the ink's centre line.
    int after;
    /// A `;` stands where pinyin lifts the pen and English goes back along its own line.
    std::string_view notation;
};

std::span<const LetterShape> letterShapes();

/// The letters that pinyin shapes in its own way, at their final height.
std::span<const LetterShape> pinyinShapes();

/// Combining marks, centred on x = 0 and standing on y = 0.
std::span<const LetterShape> accentShapes();

} // namespace ws::writing
