// Word searches, from any word list.
#pragma once

#include "core/generators/generator.h"

namespace ws::wordsearch {

const Generator &generator();

} // namespace ws::wordsearch
