// Copybooks (字帖): characters, words, passages, pinyin and letters to trace and copy.
#pragma once

#include "core/generators/generator.h"

namespace ws::copybook {

const Generator &generator();

} // namespace ws::copybook
