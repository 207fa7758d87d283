#include "core/generators/copybook/set/pagination.h"

#include "core/base/tr.h"

namespace ws::copybook {
namespace {

Rows rowsOf(const Material &material, int repeats, const Grid &grid)
{
    switch (material.mode) {
    case Mode::Characters:
    case Mode::Words:
        return practiceRows(material.words, repeats, grid);
    case Mode::StrokeOrder:
        return strokeOrderRows(material.words, repeats, grid);
    case Mode::Passage:
        return proseRows(passageLines(material.symbols, grid.columns()), grid);
    case Mode::Poem:
        return proseRows(poemLines(material.symbols, grid.columns()), grid);
    case Mode::WriteWords:
    case Mode::WritePinyin:
    case Mode::Listening:
        return quizRows(material.words, grid);
    case Mode::Pinyin:
    case Mode::English:
        return letterRows(material.letters, repeats, grid);
    case Mode::Blank:
        break;
    }
    return blankRows(grid);
}

QList<QList<PlacedRow>> flowed(const Rows &rows, double maxExtraGapMm, const Grid &grid)
{
    QList<FlowRow> flow;
    for (const Row &row : rows.rows)
        flow.append({row.heightMm, row.keepWithNext});
    return flowRows(flow, grid.area.height(), rows.gapMm, maxExtraGapMm);
}

/// The rows with as many for each item as the teacher asked for, or as fit on one page.
Rows repeatedRows(const Material &material, const Grid &grid)
{
    Rows rows = rowsOf(material, std::max(1, grid.settings.rows), grid);
    if (grid.settings.rows > 0 || !isPractice(material.mode) || flowed(rows, 0, grid).size() > 1)
        return rows;
    for (int repeats = 2; repeats <= maxRowsEach; ++repeats) {
        Rows more = rowsOf(material, repeats, grid);
        if (flowed(more, 0, grid).size() > 1)
            break;
        rows = std::move(more);
    }
    return rows;
}

void fillLastPage(Rows &rows, const Grid &grid)
{
    const PlacedRow last = flowed(rows, 0, grid).last().last();
    const double spareMm = grid.area.height() - last.topMm - rows.rows[last.row].heightMm;
    const auto count = static_cast<qsizetype>(spareMm / (rows.empty->heightMm + rows.gapMm));
    rows.rows += QList<Row>(count, *rows.empty);
}

int fewestColumns(Mode mode)
{
    if (isLettering(mode))
        return 0;
    if (isProse(mode))
        return minProseColumns;
    return mode == Mode::Blank ? 1 : 2;
}

} // namespace

Result<Pages> paginate(const Material &material, const Grid &grid)
{
    const Error tooLarge = badSetting(
        usesFourLines(grid.settings)
            ? Tr::tr("The lines are too far apart for this paper. Choose a smaller line spacing.")
            : Tr::tr("The cells are too large for this paper. Choose a smaller cell size."));
    const bool tooNarrow = usesFourLines(grid.settings)
                               ? grid.area.width() < 5 * grid.settings.bandMm
                               : grid.columns() < fewestColumns(material.mode);
    if (tooNarrow)
        return tooLarge;

    Rows rows = repeatedRows(material, grid);
    if (std::ranges::any_of(rows.rows,
                            [&](const Row &r) { return r.heightMm > grid.area.height(); }))
        return tooLarge;
    if (rows.empty && grid.settings.fillPage)
        fillLastPage(rows, grid);
    Pages pages{rows.rows, flowed(rows, rows.maxExtraGapMm, grid)};
    if (pages.places.size() > maxPages) {
        return badSetting(Tr::tr("This would take %1 pages, and the limit is %2. Shorten the text, "
                                 "or choose fewer rows or smaller cells.")
                              .arg(pages.places.size())
                              .arg(maxPages));
    }
    return pages;
}

} // namespace ws::copybook
