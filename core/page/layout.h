// Ways of filling a page that several generators share.
#pragma once

#include <QList>
#include <QRectF>

namespace ws {

/// Cuts `area` into `count` equal tiles in reading order, with `gapMm` between them. The rows and
/// columns are those that hold the largest figure of `aspect` (width over height).
QList<QRectF> tiles(QSizeF area, int count, double gapMm, double aspect = 1);

/// A row to be put on a page.
struct FlowRow
{
    double heightMm = 0;
    bool keepWithNext = false; ///< A heading never ends a page.
    double gapMm = 0;          ///< Above it, on top of the gap that all rows have.
    double spreadMm = 0;       ///< Likewise for the most by which that gap widens.
    double headMm = 0;         ///< Kept free above it where it starts a later page.
};

struct PlacedRow
{
    int row = 0; ///< An index into the rows given.
    double topMm = 0;
};

/// Flows rows down pages of `heightMm`, at least `gapMm` apart. Room left over widens the gaps,
/// by at most `maxExtraGapMm` each; a last page is spaced no wider than the page before it.
/// A row taller than the page stands alone and overflows, so refuse such a row first.
QList<QList<PlacedRow>> flowRows(const QList<FlowRow> &rows, double heightMm, double gapMm,
                                 double maxExtraGapMm = 0);

constexpr int pagesFor(qsizetype count, int perPage)
{
    return static_cast<int>((count + perPage - 1) / perPage);
}

} // namespace ws
