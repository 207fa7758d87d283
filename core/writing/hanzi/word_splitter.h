// Splits an unbroken run of Chinese characters into words, and so finds their readings.
#pragma once

#include "core/writing/hanzi/context_rules.h"
#include "core/writing/hanzi/dictionary.h"
#include "core/writing/hanzi/reading.h"

namespace ws::hanzi {

/// One reading for each character of `run`, in the dictionary's tones.
QList<Reading> readRun(std::u32string_view run, const Dictionary &dictionary,
                       const ContextRules &rules);

} // namespace ws::hanzi
