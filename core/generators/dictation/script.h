// The key of a listening sheet: what the teacher reads out, under the sheet's own numbers.
#pragma once

#include "core/generators/dictation/blocks.h"
#include "core/generators/dictation/questions.h"

namespace ws::dictation {

Result<Pages> layOutScript(const Quiz &quiz, const Settings &settings, QSizeF area);

} // namespace ws::dictation
