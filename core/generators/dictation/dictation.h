// Dictation sheets (单词默写): a word list asked in one of nine ways, with its key.
#pragma once

#include "core/generators/generator.h"

namespace ws::dictation {

const Generator &generator();

} // namespace ws::dictation
