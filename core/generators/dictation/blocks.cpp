#include "core/generators/dictation/blocks.h"

#include "core/base/tr.h"
#include "core/page/layout.h"

#include <algorithm>

namespace ws::dictation {

Result<BlockPages> BlockPages::flow(const QList<Block> &blocks, const Columns &columns,
                                    double topMm, double bottomMm, Spacing spacing)
{
    QList<Row> rows;
    QList<FlowRow> heights;
    int used = columns.count;
    for (const Block &block : blocks) {
        if (used + block.span > columns.count) {
            // The last block of a row takes the columns that are left, lest the page have holes.
            if (!rows.isEmpty())
                rows.last().blocks.last().span += columns.count - used;
            rows.emplaceBack();
            heights.emplaceBack();
            used = 0;
        }
        used += block.span;
        Row &row = rows.last();
        row.blocks.append(block);
        row.levelMm = std::max(row.levelMm, block.aboveMm);
        row.belowMm = std::max(row.belowMm, block.belowMm);
        heights.last().heightMm = row.levelMm + row.belowMm;
        if (heights.last().heightMm > bottomMm - topMm) {
            return badSetting(Tr::tr("\"%1\" does not fit on a page. Shorten it or its meaning, or "
                                     "choose a smaller letter size or larger paper.")
                                  .arg(block.name));
        }
    }

    BlockPages pages;
    pages.m_columns = columns;
    for (const QList<PlacedRow> &placed :
         flowRows(heights, bottomMm - topMm, spacing.leastMm, spacing.mostMm - spacing.leastMm)) {
        QList<Row> &page = pages.m_pages.emplaceBack();
        for (const PlacedRow &place : placed) {
            page.append(rows[place.row]);
            page.last().levelMm += topMm + place.topMm;
        }
    }
    return pages;
}

Drawing BlockPages::draw(int page) const
{
    Drawing body;
    for (const Row &row : m_pages[page]) {
        int column = 0;
        for (const Block &block : row.blocks) {
            block.draw(body, {m_columns.leftOf(column), row.levelMm},
                       m_columns.widthOf(block.span));
            column += block.span;
        }
    }
    return body;
}

Pages pagesOf(BlockPages blocks)
{
    const int count = blocks.count();
    return {count, [pages = std::move(blocks)](int index) { return pages.draw(index); }};
}

} // namespace ws::dictation
