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
    const auto pitch = [&](int row) { return gapMm + rows[row].gapMm + rows[row].heightMm; };
    const auto spread = [&](int row) { return maxExtraGapMm + rows[row].spreadMm; };
    QList<QList<PlacedRow>> pages;
    double share = 1; // Of each gap's spread.
    for (int first = 0; first < rows.size();) {
        const double head = first > 0 ? rows[first].headMm : 0;
        int end = first + 1;
        double used = head + rows[first].heightMm;
        while (end < rows.size() && used + pitch(end) <= heightMm + roundingMm)
            used += pitch(end++);
        // Rows that belong together go on to the next page, unless they would fill that too.
        int cut = end;
        while (cut < rows.size() && cut > first && rows[cut - 1].keepWithNext)
            --cut;
        while (cut > first && end > cut)
            used -= pitch(--end);

        double most = 0;
        for (int row = first + 1; row < end; ++row)
            most += spread(row);
        if (most > 0)
            share = std::clamp((heightMm - used) / most, 0.0, end == rows.size() ? share : 1);
        QList<PlacedRow> &page = pages.emplaceBack(QList<PlacedRow>{{first, head}});
        for (++first; first < end; ++first) {
            page.append({first, page.last().topMm + rows[first - 1].heightMm + gapMm
                                    + rows[first].gapMm + share * spread(first)});
        }
    }
    return pages;
}

} // namespace ws
