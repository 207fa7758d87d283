// The changed tones of 一 and 不, which the first years' books print.
#pragma once

#include "core/writing/hanzi/dictionary.h"
#include "core/writing/hanzi/reading.h"

namespace ws::hanzi {

/// `readings`, which are those of an unbroken `run` of characters, with the changes made.
/// What the teacher chose stays.
QList<Reading> withSpokenTones(std::u32string_view run, const QList<Reading> &readings,
                               const Dictionary &dictionary);

} // namespace ws::hanzi
