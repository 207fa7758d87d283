#include "core/page/bands.h"

#include "core/page/rows.h"
#include "core/page/text.h"

namespace ws {

namespace {

Patch headingPatch(const Run &run, QPointF corner, double widthMm)
{
    Patch patch{.box = {corner, QSizeF(widthMm, headingHeightMm(run, widthMm))},
                .section = run.section,
                .isHeading = true};
    transcript::Paragraphs paragraphs;
    for (const auto &[text, font, lineMm] : headingTexts(run)) {
        if (!text.isEmpty())
            paragraphs.push_back({{transcript::Words{text, font}}, lineMm});
    }
    patch.block.transcribe = [paragraphs](Side, double) { return Transcript{{paragraphs}}; };
    return patch;
}

Patch blockPatch(const RowBlock &placed, double topMm)
{
    const Block &block = *placed.block;
    Patch patch{placed.box.translated(0, topMm), block, placed.run->section, placed.number};
    if (block.numberAt && placed.number > 0) {
        Drawing number;
        placed.run->numbering.draw(number, placed.number, *block.numberAt);
        patch.printedNumber = std::get<TextItem>(number.items().front().shape);
    }
    return patch;
}

Patch asidePatch(const PackedRow &row, double topMm, double widthMm)
{
    const double left = widthMm - row.run->packing.asideMm;
    const RowPlace place{0, row.levelMm, row.flow.heightMm};
    const auto draw = [drawAside = row.run->drawAside, left, place](Drawing &drawing, double) {
        Drawing whole;
        drawAside(whole, {place});
        drawing.place(std::move(whole), {-left, 0});
    };
    const QRectF box(left, topMm, widthMm - left, place.bottomMm);
    return {box, {box.size(), draw}, row.run->section};
}

} // namespace

Drawing Patch::drawing() const
{
    Drawing own;
    if (block.draw)
        block.draw(own, box.width());
    return own;
}

Bands bandsOf(const PackedRow &row, double topMm, double widthMm)
{
    std::vector<const RowBlock *> firstLines;
    Band tops;
    Band blocks;
    for (const RowBlock &placed : row.blocks) {
        if (!placed.block) {
            if (firstLines.empty() || firstLines.back()->run != placed.run)
                firstLines.push_back(&placed);
            continue;
        }
        const bool isTop = placed.run->pageTop && placed.block == &*placed.run->pageTop;
        (isTop ? tops : blocks).push_back(blockPatch(placed, topMm));
    }
    if (row.run && row.run->drawAside && !blocks.empty())
        blocks.push_back(asidePatch(row, topMm, widthMm));

    Band headings;
    for (size_t index = 0; index < firstLines.size(); ++index) {
        const double left = firstLines[index]->box.left();
        const double right =
            index + 1 < firstLines.size() ? firstLines[index + 1]->box.left() : widthMm;
        headings.push_back(headingPatch(*firstLines[index]->run, {left, topMm}, right - left));
    }
    Bands bands{std::move(headings), std::move(tops), std::move(blocks)};
    std::erase_if(bands, [](const Band &band) { return band.empty(); });
    return bands;
}

} // namespace ws
