// The box of answers to choose from.
#pragma once

#include "core/generators/dictation/set/fitting.h"

namespace ws::dictation {

/// For the top of each page; none unless the settings ask for it.
Result<std::optional<Block>> wordBank(const Quiz &quiz, const Settings &settings, const Room &room);

} // namespace ws::dictation
