#include "core/page/layout.h"

namespace ws {

QList<QRectF> tiles(QSizeF area, int count, double gapMm, double aspect)
{
    const auto tileSize = [&](int columns) {
        const int rows = pagesFor(count, columns);
        return QSizeF((area.width() - gapMm * (columns - 1)) / columns,
                      (area.height() - gapMm * (rows - 1)) / rows);
    };
    const auto figureHeight = [&](int columns) {
        return std::min(tileSize(columns).height(), tileSize(columns).width() / aspect);
    };
    int best = 1;
    for (int columns = 2; columns <= count; ++columns) {
        if (figureHeight(columns) > figureHeight(best) + 1e-9)
            best = columns;
    }

    const QSizeF size = tileSize(best);
    QList<QRectF> all;
    for (int index = 0; index < count; ++index) {
        const auto [row, column] = std::div(index, best);
        all.append({{column * (size.width() + gapMm), row * (size.height() + gapMm)}, size});
    }
    return all;
}

QList<QList<PlacedRow>> flowRows(const QList<FlowRow> &rows, double heightMm, double gapMm,
                                 double maxExtraGapMm)
{
    constexpr double roundingMm = 1e-6;
    QList<QList<PlacedRow>> pages;
    double extraGap = maxExtraGapMm;
    for (int first = 0; first < rows.size();) {
        int end = first + 1;
        double used = rows[first].heightMm;
        while (end < rows.size() && used + gapMm + rows[end].heightMm <= heightMm + roundingMm)
            used += gapMm + rows[end++].heightMm;
        while (end < rows.size() && end - 1 > first && rows[end - 1].keepWithNext)
            used -= gapMm + rows[--end].heightMm;

        if (const int gaps = end - first - 1; gaps > 0) {
            const double most = end == rows.size() ? extraGap : maxExtraGapMm;
            extraGap = std::clamp((heightMm - used) / gaps, 0.0, most);
        }
        QList<PlacedRow> page;
        for (double top = 0; first < end; ++first) {
            page.append({first, top});
            top += rows[first].heightMm + gapMm + extraGap;
        }
        pages.append(page);
    }
    return pages;
}

} // namespace ws
