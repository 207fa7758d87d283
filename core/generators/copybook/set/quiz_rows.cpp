// Words side by side with gaps between them, and a part of each left for the pupil to write.
#include "core/generators/copybook/set/rows.h"
#include "core/page/text.h"

namespace ws::copybook {
namespace {

constexpr double minWordGapMm = 3;
constexpr Font numberFont{3.4};

/// A word, or the part of a long one that fits a row.
struct Block
{
    Word word;
    QString number;
};

struct QuizStyle
{
    Look characters = Look::Answer;
    Look pinyin = Look::Model;
    double numberMm = 0; ///< The room before each block.
};

QuizStyle quizStyle(const Settings &settings, qsizetype count)
{
    if (settings.mode == Mode::WriteWords)
        return {Look::Answer, Look::Model};
    if (settings.mode == Mode::WritePinyin)
        return {Look::Model, Look::Answer};
    return {Look::Answer, settings.pinyin ? Look::Answer : Look::Empty,
            textWidth(QString::number(count) + u'.', numberFont) + 1};
}

Row quizRow(const QList<Block> &blocks, double gapMm, const QuizStyle &style, const Grid &grid)
{
    const bool hasPinyin = style.pinyin != Look::Empty;
    const double above = hasPinyin ? grid.pinyinMm() : 0;
    return {above + grid.cellMm(), [=](Canvas &canvas, double topMm) {
                const double cell = canvas.grid().cellMm();
                QPointF at(style.numberMm, topMm + above);
                for (const Block &block : blocks) {
                    if (!block.number.isEmpty()) {
                        const double baseline = centredBaseline(at.y() + cell / 2, numberFont);
                        canvas.drawing().text(block.number, {at.x() - 0.7, baseline}, numberFont,
                                              Ink::Text, Align::Right);
                    }
                    canvas.cells(at, block.word.size(), hasPinyin);
                    canvas.word(at, block.word, style.characters, style.pinyin);
                    at.rx() += block.word.size() * cell + gapMm + style.numberMm;
                }
            }};
}

} // namespace

Rows quizRows(const QList<Word> &words, const Grid &grid)
{
    const QuizStyle style = quizStyle(grid.settings, words.size());
    const double widthMm = grid.area.width();
    const auto longest = static_cast<qsizetype>((widthMm - style.numberMm) / grid.cellMm());

    Rows all{.gapMm = 4, .maxExtraGapMm = 5};
    QList<Block> blocks;
    double usedMm = 0;
    double gapMm = grid.cellMm() / 3;
    const auto endRow = [&](bool isLast) {
        // A full row is justified. The last is spaced like the one before it, if that fits.
        const double spread = (widthMm - usedMm) / std::max<qsizetype>(1, blocks.size() - 1);
        gapMm = std::min(spread, isLast ? gapMm : 1.5 * grid.cellMm());
        all.rows.append(quizRow(std::exchange(blocks, {}), gapMm, style, grid));
        usedMm = 0;
    };
    for (qsizetype i = 0; i < words.size(); ++i) {
        QString number = style.numberMm > 0 ? QString::number(i + 1) + u'.' : QString();
        for (const Word &part : partsOf(words[i], longest)) {
            const double blockMm = style.numberMm + part.size() * grid.cellMm();
            if (!blocks.isEmpty() && usedMm + blockMm + blocks.size() * minWordGapMm > widthMm)
                endRow(false);
            blocks.append({part, std::exchange(number, {})});
            usedMm += blockMm;
        }
    }
    endRow(true);
    return all;
}

} // namespace ws::copybook
