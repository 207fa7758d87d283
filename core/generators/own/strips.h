// The bands of a question that a page's end never cuts.
#pragma once

#include "core/page/block.h"

namespace ws::own {

struct Strip
{
    double heightMm = 0;
    std::function<void(Drawing &drawing, double topMm)> draw;
    /// Unset if the strip before has given its text.
    std::function<transcript::Paragraph(Side side)> transcribe;
};

using Strips = QList<Strip>;

double heightOf(const Strips &strips);

/// One below the other, after `aboveMm`.
Block blockOf(const Strips &strips, QSizeF size, double aboveMm);

} // namespace ws::own
