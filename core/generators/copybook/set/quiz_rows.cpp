// Words side by side with gaps between them, and a part of each left for the pupil to write.
#include "core/generators/copybook/set/rows.h"
#include "core/page/text.h"

namespace ws::copybook {
namespace {

constexpr double minWordGapMm = 3;
constexpr Font numberFont{3.4};

struct QuizStyle
{
    Look characters = Look::Answer;
    Look pinyin = Look::Model;
    double numberMm = 0; ///< The room before each word.
};

QuizStyle quizStyle(const Settings &settings, double numberWidthMm)
{
    if (settings.mode == Mode::WriteWords)
        return {Look::Answer, Look::Model};
    if (settings.mode == Mode::WritePinyin)
        return {Look::Model, Look::Answer};
    return {Look::Answer, settings.pinyin ? Look::Answer : Look::Empty, numberWidthMm + 1};
}

/// A word, or the part of a long one that fits a row.
Block wordBlock(const Word &word, bool isNumbered, const QuizStyle &style, const Grid &grid)
{
    const bool hasPinyin = style.pinyin != Look::Empty;
    const double above = hasPinyin ? grid.pinyinMm() : 0;
    const double left = edgeMm + style.numberMm;
    Block block = grid.block(above + grid.cellMm(), [=](Canvas &canvas, double topMm) {
        const QPointF at(left, topMm + above);
        canvas.cells(at, word.size(), hasPinyin);
        canvas.word(at, word, style.characters, style.pinyin);
    });
    block.size.setWidth(std::min(block.size.width(), left + word.size() * grid.cellMm() + edgeMm));
    if (isNumbered) {
        const double middle = edgeMm + above + grid.cellMm() / 2;
        block.numberAt = QPointF(left - 0.7, centredBaseline(middle, numberFont));
    }
    return block;
}

} // namespace

Run quizRows(const Pieces &words, const Grid &grid)
{
    Run run{.packing = stacked(grid.room.tightened(4, 2), 5),
            .numbering = {u"%1."_s, numberFont, Align::Right}};
    run.packing.columns = 0;
    // Less the frames of the two words, and those at the ends of a row that its cells just fill.
    run.packing.columnGapMm = minWordGapMm - 4 * edgeMm;
    run.packing.widestGapMm = 1.5 * grid.cellMm() - 2 * edgeMm;

    const QuizStyle style = quizStyle(grid.settings, run.numbering.widthMm(words.size()));
    const auto longest = std::max<qsizetype>(
        1, static_cast<qsizetype>((grid.room.area.width() - style.numberMm) / grid.cellMm()));
    for (int question = 0; question < words.size(); ++question) {
        QList<Block> blocks;
        for (const Word &part : partsOf(words[question].cells.symbols, longest))
            blocks.append(wordBlock(part, style.numberMm > 0 && blocks.isEmpty(), style, grid));
        append(run, question, blocks);
    }
    return run;
}

} // namespace ws::copybook
