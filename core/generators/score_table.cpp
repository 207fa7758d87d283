#include "core/generators/score_table.h"

#include "core/base/tr.h"
#include "core/page/text.h"

namespace ws {

namespace {

constexpr double labelRowMm = 6.5;
constexpr double writingRowMm = 9;
constexpr double widestCellMm = 20;
constexpr Stroke tableLine{0.25};
constexpr Font scoreFont{11 * mmPerPoint};

Transcript transcriptOfTable(const QList<QStringList> &rows, double cellMm, double widthMm)
{
    const qsizetype columns = rows.first().size();
    const double left = (widthMm - columns * cellMm) / 2;
    Transcript cells;
    for (qsizetype column = 0; column < columns; ++column) {
        cells.push_back({{}, left + column * cellMm, true});
        for (const QStringList &row : rows) {
            const QString text = row.value(column);
            cells.back().paragraphs.push_back(
                {.pieces = {transcript::Words{text, fittedFont(text, scoreFont, 0.85 * cellMm)}},
                 .lineMm = (&row == &rows.last() ? writingRowMm : labelRowMm) - 0.5,
                 .leftMm = cells.back().leftMm,
                 .align = Align::Centre});
        }
    }
    cells.push_back({{}, left + columns * cellMm});
    return cells;
}

} // namespace

int totalOf(const QList<Score> &scores)
{
    int total = 0;
    for (const Score &score : scores)
        total += score.points;
    return total;
}

Run totalLine(int total)
{
    const transcript::Words words{Tr::tr("Total: %1 marks").arg(total), scoreFont};
    Block block{{0, totalLineMm}, [words](Drawing &drawing, double width) {
                    drawing.text(words.text, {width - 0.3, 4},
                                 fittedFont(words.text, words.font, width - 1), Ink::Text,
                                 Align::Right);
                }};
    block.transcribe = [words](Side, double) {
        return Transcript{{{{.pieces = {words}, .lineMm = totalLineMm, .align = Align::Right}}}};
    };
    return {.blocks = {block}};
}

Run scoreTable(QList<Score> scores, double widthMm)
{
    const int total = totalOf(scores);
    scores.removeIf([](const Score &score) { return score.mark.isEmpty(); });
    scores.append({Tr::tr("Total"), total});

    // Row by row. The last is left for the teacher's hand.
    QList<QStringList> rows{
        {Tr::tr("Section", "score table")}, {Tr::tr("Marks", "test paper")}, {Tr::tr("Score")}};
    for (const Score &score : std::as_const(scores)) {
        rows[0].append(score.mark);
        rows[1].append(score.points > 0 ? QString::number(score.points) : QString());
    }
    if (total == 0)
        rows.removeAt(1);

    const qsizetype columns = rows[0].size();
    const double cell = std::min(widestCellMm, (widthMm - 1) / columns);
    const double top = tableLine.widthMm;
    const double bottom = top + (rows.size() - 1) * labelRowMm + writingRowMm;
    const auto draw = [=](Drawing &drawing, double width) {
        const double left = (width - columns * cell) / 2;
        drawing.rect({left, top, columns * cell, bottom - top}, Ink::Text, tableLine);
        for (int column = 1; column < columns; ++column) {
            drawing.line({left + column * cell, top}, {left + column * cell, bottom}, Ink::Text,
                         tableLine);
        }
        for (int row = 0; row < rows.size(); ++row) {
            const double y = top + row * labelRowMm;
            const double height = row + 1 < rows.size() ? labelRowMm : writingRowMm;
            if (row > 0)
                drawing.line({left, y}, {left + columns * cell, y}, Ink::Text, tableLine);
            for (int column = 0; const QString &text : rows[row]) {
                const Font font = fittedFont(text, scoreFont, 0.85 * cell);
                drawing.text(
                    text, {left + (column++ + 0.5) * cell, centredBaseline(y + height / 2, font)},
                    font, Ink::Text, Align::Centre);
            }
        }
    };
    Block block{{widthMm, bottom + top}, draw};
    block.transcribe = [=](Side, double width) { return transcriptOfTable(rows, cell, width); };
    return {.blocks = {block}, .packing = {.rowGapMm = 3}};
}

} // namespace ws
