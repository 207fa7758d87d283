// Lays out numbered questions with their blanks, in the arrangement that takes the fewest pages.
#pragma once

#include "core/generators/dictation/blocks.h"
#include "core/generators/dictation/questions.h"

namespace ws::dictation {

Result<Pages> layOutQuestions(const Quiz &quiz, const Settings &settings, QSizeF area);

} // namespace ws::dictation
