#include "core/generators/dictation/script.h"

#include "core/generators/dictation/caption.h"

namespace ws::dictation {

Result<Pages> layOutScript(const Quiz &quiz, const Settings &settings, QSizeF area)
{
    const Font font = printFont(settings);
    const double numberMm = numberWidth(quiz.questions.size(), font);
    const Columns columns{std::max(1, qRound(area.width() / 90)), area.width() - edgeMm};

    QList<Block> blocks;
    for (const Question &question : quiz.questions) {
        const Caption caption({{question.entry.term, {font.sizeMm, FontRole::Bold}, Ink::Working},
                               phoneticsOf(question, font),
                               {question.entry.meaning, font}},
                              font, columns.widthOf(1) - numberMm);
        const auto draw = [=, number = blocks.size() + 1](Drawing &drawing, QPointF origin,
                                                          double) {
            origin.rx() += numberMm;
            drawNumber(drawing, number, origin.x(), origin.y() + lineHeight(font) / 2, font);
            caption.draw(drawing, origin);
        };
        blocks.append({question.entry.term, 1, 0, caption.heightMm(), draw});
    }
    Result<BlockPages> pages =
        BlockPages::flow(blocks, columns, edgeMm, area.height() - edgeMm, {1.5, 14});
    if (!pages)
        return pages.error();
    return pagesOf(std::move(*pages));
}

} // namespace ws::dictation
