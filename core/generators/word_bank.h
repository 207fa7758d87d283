// The box of answers to choose from.
#pragma once

#include "core/page/block.h"

namespace ws {

/// In alphabetical order, which tells nothing of the questions'. The block is as high as its
/// frame, with `aboveMm` and `belowMm` of clear space.
Block wordBankBlock(QStringList words, const Font &font, double widthMm, double aboveMm,
                    double belowMm);

} // namespace ws
