// Sets measured blocks in columns, row after row, over as many pages as they need.
#pragma once

#include "core/base/result.h"
#include "core/page/drawing.h"

#include <QList>

#include <functional>

namespace ws::dictation {

struct Columns
{
    int count = 1;
    double totalMm = 0;
    double gapMm = 5;

    double widthOf(int span) const { return (totalMm + gapMm) * span / count - gapMm; }
    double leftOf(int column) const { return (totalMm + gapMm) * column / count; }
};

/// The blocks of a row hang from one level, so that their writing lines run on from each other.
struct Block
{
    QString name; ///< For a refusal.
    int span = 1;
    double aboveMm = 0;
    double belowMm = 0;
    /// Draws from the block's left side at that level, in at least the width of its span.
    std::function<void(Drawing &, QPointF origin, double widthMm)> draw;
};

struct Spacing
{
    double leastMm = 0;
    double mostMm = 0; ///< Rows spread this far apart to fill a page.
};

class BlockPages
{
public:
    struct Row
    {
        QList<Block> blocks;
        double levelMm = 0; ///< From the top of the page.
        double belowMm = 0;
    };

    /// Fills the page from `topMm` to `bottomMm`. A row that is higher than that is refused.
    static Result<BlockPages> flow(const QList<Block> &blocks, const Columns &columns, double topMm,
                                   double bottomMm, Spacing spacing);

    int count() const { return static_cast<int>(m_pages.size()); }
    const QList<Row> &rows(int page) const { return m_pages[page]; }
    Drawing draw(int page) const;

private:
    Columns m_columns;
    QList<QList<Row>> m_pages;
};

/// What a layout hands to the sheet. Pages are drawn only when they are wanted.
struct Pages
{
    int count = 0;
    std::function<Drawing(int index)> draw;
};

Pages pagesOf(BlockPages blocks);

/// The room for half a line's weight, and for tall accents, at the top and foot of a page.
constexpr double edgeMm = 0.8;

} // namespace ws::dictation
