#include "core/generators/arithmetic/set/tasks/task_figures.h"

#include "core/generators/arithmetic/set/line_writer.h"
#include "core/generators/arithmetic/set/tasks/drawn.h"
#include "core/generators/arithmetic/tasks/wording.h"
#include "core/page/text.h"

namespace ws::arithmetic {

Extent drawTask(Drawing &drawing, QPointF origin, const Task &task, const Style &style)
{
    Drawing own;
    const QSizeF size = std::visit([&](const auto &one) { return drawn(own, one, style); }, task);
    drawing.place(std::move(own), origin);
    return {size.width(), size.height()};
}

void drawCentred(Drawing &drawing, const QString &text, QPointF centre, const Font &font, Ink ink)
{
    drawing.text(text, {centre.x(), centredBaseline(centre.y(), font)}, font, ink, Align::Centre,
                 ink == Ink::Text ? Show::Both : Show::Key);
}

void drawAnswerBox(Drawing &drawing, QPointF centre, const QString &answer, const Style &style)
{
    QRectF box(0, 0, style.blankMm, 1.15 * style.boxMm);
    box.moveCenter(centre);
    drawing.rect(box, Ink::Text, figureStroke);
    drawCentred(drawing, answer, centre, fittedFont(answer, style.font, box.width() - 1),
                Ink::Answer);
}

QSizeF drawWorking(Drawing &drawing, QPointF corner, const std::vector<NumberSentence> &working,
                   const Style &style)
{
    QSizeF size(0, 0);
    for (int step = 1; const auto &[problem, units] : working) {
        const double lineMm = hasFraction(problem) ? 2.5 * style.font.sizeMm : style.lineMm;
        const Tokens all = asLine(problem);
        const size_t rest = contains(all, Sign::Remainder) ? 2 : 0;
        drawing.setStep(step++);
        LineWriter writer(drawing, corner + QPointF(0, size.height() + lineMm / 2), style,
                          Ink::Working);
        writer.writeTokens(TokenSpan(all).first(all.size() - rest));
        double width = writer.writeWords(unitInBrackets(units.value(0)));
        if (rest > 0) {
            writer.writeWords(u" "_s);
            writer.writeTokens(TokenSpan(all).last(rest));
            width = writer.writeWords(unitInBrackets(units.value(1)));
        }
        size = {std::max(size.width(), width), size.height() + lineMm};
    }
    drawing.setStep(0);
    return size;
}

} // namespace ws::arithmetic
