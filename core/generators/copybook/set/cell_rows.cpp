// Rows that run the whole width in cells: characters, words, passages and poems.
#include "core/generators/copybook/set/demonstration.h"
#include "core/generators/copybook/set/rows.h"

namespace ws::copybook {
namespace {

/// A full row of cells, and whatever `write` puts in them given the corner of the first.
Block cellRow(const Grid &grid, bool pinyinLines,
              const std::function<void(Canvas &, QPointF)> &write)
{
    const double above = pinyinLines ? grid.pinyinMm() : 0;
    return grid.block(above + grid.cellMm(), [=](Canvas &canvas, double topMm) {
        const QPointF at(canvas.grid().leftMm(), topMm + above);
        canvas.cells(at, canvas.grid().columns(), pinyinLines);
        write(canvas, at);
    });
}

/// The copies of `word`, row by row. A word too long to have a model, a trace and room for the
/// pupil's own in one row takes several.
QList<QList<Look>> copiesOf(const Word &word, const Grid &grid)
{
    const qsizetype perRow = grid.columns() / word.size();
    const qsizetype wanted = (grid.settings.traced + word.size() - 1) / word.size();
    QList<Look> looks(1 + std::min(wanted, std::max<qsizetype>(perRow - 1, 1)), Look::Trace);
    looks.first() = Look::Model;
    if (perRow < 3)
        looks.append(Look::Empty);

    QList<QList<Look>> rows;
    for (qsizetype from = 0; from < looks.size(); from += perRow)
        rows.append(looks.mid(from, perRow));
    return rows;
}

Block copiesRow(const Word &word, const QList<Look> &looks, const Grid &grid)
{
    const bool pinyin = grid.settings.pinyin;
    return cellRow(grid, pinyin, [=](Canvas &canvas, QPointF at) {
        for (const Look look : looks) {
            canvas.word(at, word, look, pinyin ? look : Look::Empty);
            at.rx() += word.size() * canvas.grid().cellMm();
        }
    });
}

Block proseRow(const ProseLine &line, const Grid &grid)
{
    const Look look = grid.settings.copying == Copying::Copy ? Look::Model : Look::Trace;
    const bool pinyin = grid.settings.pinyin;
    return cellRow(grid, pinyin, [=](Canvas &canvas, QPointF at) {
        for (const ProseCell &cell : line) {
            canvas.proseCell(at, cell, look);
            canvas.pinyin(at, cell.symbol, pinyin ? Look::Model : Look::Empty);
            at.rx() += canvas.grid().cellMm();
        }
    });
}

} // namespace

Block emptyCellRow(const Grid &grid, bool pinyinLines)
{
    return cellRow(grid, pinyinLines, [](Canvas &, QPointF) {});
}

Run practiceRows(const Pieces &words, int repeats, const Grid &grid)
{
    Run run{.packing = grid.cellRows(), .filler = emptyCellRow(grid, grid.settings.pinyin)};
    for (int question = 0; question < words.size(); ++question) {
        const size_t first = run.blocks.size();
        for (const Word &part : partsOf(words[question].cells.symbols, grid.columns())) {
            QList<Block> once;
            for (const QList<Look> &looks : copiesOf(part, grid))
                once.append(copiesRow(part, looks, grid));
            for (int i = 0; i < repeats; ++i)
                append(run, question, once);
        }
        if (const Word &word = words[question].cells.symbols; word.size() < grid.columns())
            run.blocks.at(first).drawAlone = demonstration(word, grid);
    }
    return run;
}

Run proseRows(const QList<ProseLines> &paragraphs, const Grid &grid)
{
    const bool copied = grid.settings.copying != Copying::Trace;
    const Block empty = emptyCellRow(grid, grid.settings.pinyin && !copied);
    Run run{.packing = grid.cellRows(), .filler = empty};
    for (int question = 0; question < paragraphs.size(); ++question) {
        for (const ProseLine &line : paragraphs[question]) {
            append(run, question, {proseRow(line, grid)});
            if (copied) {
                run.blocks.back().bond = Bond::SamePage;
                append(run, question, {empty});
            }
        }
    }
    return run;
}

} // namespace ws::copybook
