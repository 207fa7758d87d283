#include "core/output/word/body.h"

#include <set>
#include <span>

namespace ws::word {

namespace {

struct TableCell
{
    int left = 0; ///< In twips.
    transcript::Cell content;
    Context context;
};

struct TableRow
{
    double topMm = 0;
    double bottomMm = 0;
    std::vector<TableCell> cells;
    bool isHeading = false; ///< One heading alone, which needs no table.
};

Transcript transcriptOf(const Patch &patch, Side side)
{
    if (patch.block.transcribe)
        return patch.block.transcribe(side, patch.box.width());
    Drawing drawing = patch.drawing();
    if (drawing.items().empty())
        return {transcript::Cell()};
    if (patch.printedNumber)
        drawing.add({*patch.printedNumber});
    return {{{{{transcript::Inset{share(std::move(drawing)), {{}, patch.box.size()}}}}}}};
}

void addCells(TableRow &row, const Patch &patch, const Body &body)
{
    bool isFirst = true;
    for (transcript::Cell &cell : transcriptOf(patch, body.side)) {
        double leftMm = patch.box.left() + cell.leftMm;
        if (row.cells.empty() && cell.isFramed)
            row.cells.emplace_back();
        else if (row.cells.empty())
            leftMm = 0;
        if (!cell.paragraphs.empty())
            cell.paragraphs.front().aboveMm += patch.box.top() - row.topMm;
        const bool isNumbered = std::exchange(isFirst, false) && patch.block.transcribe;
        // A cell of no width would be lost, and its text with it.
        const int least = row.cells.empty() ? 0 : row.cells.back().left + 20;
        row.cells.push_back(
            {std::max(least, twips(leftMm)),
             std::move(cell),
             {patch.box.left() - leftMm, isNumbered ? patch.printedNumber : std::nullopt,
              body.describe(patch)}});
    }
}

std::vector<TableRow> rowsOf(const Body &body)
{
    std::vector<TableRow> rows;
    for (const Band &band : body.bands) {
        TableRow row{band.front().box.top(), 0, {}, band.size() == 1 && band.front().isHeading};
        for (const Patch &patch : band) {
            row.topMm = std::min(row.topMm, patch.box.top());
            row.bottomMm = std::max(row.bottomMm, patch.box.bottom());
        }
        for (const Patch &patch : band)
            addCells(row, patch, body);
        if (!row.cells.empty())
            rows.push_back(std::move(row));
        else if (!rows.empty())
            rows.back().bottomMm = row.bottomMm;
    }
    return rows;
}

void writeCell(const TableCell &cell, int width, int span, Markup &xml, ParagraphWriter &paragraphs)
{
    xml.within("w:tcPr", [&] {
        xml.empty("w:tcW", {{"w:w", width}, {"w:type", "dxa"}});
        if (span > 1)
            xml.empty("w:gridSpan", {{"w:val", span}});
        if (cell.content.isFramed) {
            xml.within("w:tcBorders", [&] {
                for (const char *edge : {"w:top", "w:left", "w:bottom", "w:right"})
                    xml.empty(edge, {{"w:val", "single"}, {"w:sz", 4}});
            });
        }
    });
    if (cell.content.paragraphs.empty())
        paragraphs.write({});
    // Word draws one line for two paragraphs with equal borders, unless their indents differ.
    for (Context context = cell.context; const auto &paragraph : cell.content.paragraphs) {
        paragraphs.write(paragraph, context);
        context.number.reset();
        context.hasRuleAbove = cell.content.isFramed;
        context.originMm += cell.content.isFramed ? 0.05 : 0;
    }
}

void writeTable(std::span<const TableRow> rows, int width, Markup &xml, ParagraphWriter &paragraphs)
{
    std::set<int> edges;
    for (const TableRow &row : rows) {
        width = std::max(width, row.cells.back().left + 20);
        for (const TableCell &cell : row.cells)
            edges.insert(cell.left);
    }
    edges.insert(width);
    xml.within("w:tblPr", [&] {
        xml.empty("w:tblW", {{"w:w", width}, {"w:type", "dxa"}});
        xml.empty("w:tblLayout", {{"w:type", "fixed"}});
        xml.within("w:tblCellMar", [&] {
            for (const char *edge : {"w:left", "w:right"})
                xml.empty(edge, {{"w:w", 0}, {"w:type", "dxa"}});
        });
    });
    xml.within("w:tblGrid", [&] {
        for (auto edge = std::next(edges.begin()); edge != edges.end(); ++edge)
            xml.empty("w:gridCol", {{"w:w", *edge - *std::prev(edge)}});
    });
    for (const TableRow &row : rows) {
        const double bottomMm = &row == &rows.back() ? row.bottomMm : (&row + 1)->topMm;
        xml.within("w:tr", [&] {
            xml.within("w:trPr", [&] {
                xml.empty("w:trHeight",
                          {{"w:val", twips(bottomMm - row.topMm)}, {"w:hRule", "atLeast"}});
            });
            for (const TableCell &cell : row.cells) {
                const int right = &cell == &row.cells.back() ? width : (&cell + 1)->left;
                const auto span =
                    static_cast<int>(std::distance(edges.find(cell.left), edges.find(right)));
                xml.within("w:tc",
                           [&] { writeCell(cell, right - cell.left, span, xml, paragraphs); });
            }
        });
    }
}

} // namespace

void writeBody(const Body &body, Markup &markup, ParagraphWriter &paragraphs)
{
    const std::vector<TableRow> rows = rowsOf(body);
    double doneMm = 0;
    for (auto row = rows.begin(); row != rows.end();) {
        if (row->isHeading) {
            transcript::Paragraphs lines = row->cells.front().content.paragraphs;
            lines.front().aboveMm = row->topMm - doneMm;
            for (const transcript::Paragraph &line : lines)
                paragraphs.write(line, row->cells.front().context);
            doneMm = row++->bottomMm;
            continue;
        }
        const auto end = std::find_if(row, rows.end(), std::mem_fn(&TableRow::isHeading));
        markup.within("w:tbl",
                      [&] { writeTable({row, end}, twips(body.widthMm), markup, paragraphs); });
        doneMm = std::prev(end)->bottomMm;
        row = end;
    }
}

} // namespace ws::word
