// What rows take of a page without end, with their headings and the least gaps.
#pragma once

#include "core/page/rows.h"

namespace ws {

inline double packedHeightMm(const std::vector<PackedRow> &rows)
{
    double heightMm = 0;
    for (const PackedRow &row : rows)
        heightMm += row.flow.gapMm + row.flow.heightMm;
    return heightMm;
}

inline double packedHeightMm(const Runs &runs, double widthMm)
{
    return packedHeightMm(packRows(runs, widthMm));
}

} // namespace ws
