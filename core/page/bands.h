// A page in its parts, for those who place them again: the board, and Word.
#pragma once

#include "core/page/block.h"

namespace ws {

struct PackedRow;

/// A block or a heading, where it stands.
struct Patch
{
    QRectF box;
    Block block;
    int section = 0;
    int number = 0; ///< Its question's place in its run, from 1, whether or not that is printed.
    std::optional<TextItem> printedNumber;
    bool isHeading = false;

    /// Without the number.
    Drawing drawing() const;
};

/// Patches side by side, from left to right.
using Band = std::vector<Patch>;
using Bands = std::vector<Band>;

/// One band, or up to three where runs share the row: headings, page tops and blocks.
Bands bandsOf(const PackedRow &row, double topMm, double widthMm);

} // namespace ws
