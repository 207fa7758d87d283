// Paper with nothing written on it.
#include "core/generators/copybook/set/rows.h"
#include "core/page/text.h"

namespace ws::copybook {
namespace {

/// 作文纸: plain cells over a narrow lane for corrections, which also counts each hundredth cell.
Row compositionRow(int index, const Grid &grid)
{
    const double laneMm = std::max(2.6, 0.3 * grid.cellMm());
    return {grid.cellMm() + laneMm, [=](Canvas &canvas, double topMm) {
                constexpr int hundred = 100;
                const Grid &page = canvas.grid();
                const Hue hue = page.settings.colour;
                const double cell = page.cellMm();
                const QRectF lane(page.leftMm(), topMm + cell, page.widthMm(), laneMm);
                Drawing &drawing = canvas.drawing();
                canvas.cells({page.leftMm(), topMm}, page.columns(), false);
                drawing.rect(page.withinEdges(lane), {Ink::Rule, hue}, {writing::frameWidthMm});

                const int before = index * page.columns();
                const int count = (before / hundred + 1) * hundred;
                if (count > before + page.columns())
                    return;
                const QString label = QString::number(count);
                const Font font = fittedFont(label, {2.2}, 0.9 * cell);
                drawing.text(label,
                             {lane.left() + (count - before - 0.5) * cell,
                              centredBaseline(lane.center().y(), font)},
                             font, {Ink::Rule, hue}, Align::Centre);
            }};
}

Row linedRow(const Grid &grid)
{
    return {grid.cellMm(), [](Canvas &canvas, double topMm) {
                const Grid &page = canvas.grid();
                const double y = topMm + page.cellMm();
                canvas.drawing().line({edgeMm, y}, {page.area.width() - edgeMm, y},
                                      {Ink::Rule, page.settings.colour}, {0.2});
            }};
}

Row blankRow(int index, const Grid &grid)
{
    switch (grid.settings.blankPaper) {
    case BlankPaper::Composition:
        return compositionRow(index, grid);
    case BlankPaper::FourLines:
        return emptyFourLineRow(grid);
    case BlankPaper::Lines:
        return linedRow(grid);
    case BlankPaper::Cells:
    case BlankPaper::PinyinCells:
        break;
    }
    return emptyCellRow(grid, grid.settings.blankPaper == BlankPaper::PinyinCells);
}

} // namespace

Rows blankRows(const Grid &grid)
{
    const BlankPaper paper = grid.settings.blankPaper;
    Rows all;
    if (paper == BlankPaper::Composition || paper == BlankPaper::Lines)
        all.gapMm = all.maxExtraGapMm = 0;
    else if (paper == BlankPaper::FourLines)
        all.gapMm = fourLineGapMm(grid);
    const double pitchMm = blankRow(0, grid).heightMm + all.gapMm;
    const int perPage = std::max(1, static_cast<int>((grid.area.height() + all.gapMm) / pitchMm));
    for (int index = 0; index < perPage * grid.settings.pages; ++index)
        all.rows.append(blankRow(index, grid));
    return all;
}

} // namespace ws::copybook
