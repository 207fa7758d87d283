#include "core/generators/arithmetic/set/figures.h"

#include "core/generators/arithmetic/set/column_figure.h"
#include "core/generators/arithmetic/set/line_writer.h"
#include "core/generators/arithmetic/set/worked_figures.h"
#include "core/page/text.h"

#include <algorithm>

namespace ws::arithmetic {
namespace {

/// Draws a printed token, or a box with its answer, centred in `box`.
void drawInBox(Drawing &drawing, const QRectF &box, const Token &token, const Style &style)
{
    if (token.blank)
        drawing.rect(box, Ink::Text, figureStroke);
    drawing.text(tokenText(token),
                 {box.center().x(), centredBaseline(box.center().y(), style.font)}, style.font,
                 token.blank ? Ink::Answer : Ink::Text, Align::Centre,
                 token.blank ? Show::Key : Show::Both);
}

void drawFork(Drawing &drawing, const QRectF &whole, const QRectF &left, const QRectF &right)
{
    QPainterPath fork;
    for (const QRectF &part : {left, right}) {
        const double lean = part.center().x() - whole.center().x();
        fork.moveTo(whole.center().x() + 0.2 * lean, whole.bottom());
        fork.lineTo(part.center().x(), part.top());
    }
    drawing.stroke(fork, Ink::Text, figureStroke);
}

Extent drawBond(Drawing &drawing, QPointF origin, const Problem &problem, const Style &style)
{
    const bool adds = problem[1].sign == Sign::Plus;
    const QSizeF size(style.blankMm, 1.2 * style.boxMm);
    const double gap = 0.4 * style.boxMm;
    const QRectF whole(origin + QPointF((size.width() + gap) / 2, 0.5), size);
    const QRectF left({origin.x(), whole.bottom() + 0.6 * style.boxMm}, size);
    const QRectF right = left.translated(size.width() + gap, 0);
    drawInBox(drawing, whole, problem[adds ? 4 : 0], style);
    drawInBox(drawing, left, problem[adds ? 0 : 2], style);
    drawInBox(drawing, right, problem[adds ? 2 : 4], style);
    drawFork(drawing, whole, left, right);
    return {right.right() - origin.x(), right.bottom() - origin.y() + gap};
}

/// One operand forks into two boxes, and a line joins the inner one to the other operand:
///
///     9  +  6  = [15]
///     │    ╱ ╲
///     │  [1] [5]
///     └─┬─┘
///     [10]
Extent drawTenSplit(Drawing &drawing, QPointF origin, const Problem &problem, const Style &style)
{
    const TenSplit split = tenSplit(problem);
    const double side = 1.15 * style.boxMm;
    const double spread = 0.6 * side;
    const double pitch = 0.88 * side;
    const auto cell = [&](double x, double y) {
        return QRectF(origin.x() + x - side / 2, origin.y() + y, side, side);
    };

    const double firstX = side / 2 + spread;
    for (int i = 0; i < 4; ++i)
        drawInBox(drawing, cell(firstX + i * pitch, 0.5), problem[i], style);
    const QRectF result = cell(firstX + 3 * pitch + 0.9 * side, 0.5);
    drawInBox(drawing, result, problem[4], style);

    const double splitX = firstX + (split.splitsFirst ? 0 : 2 * pitch);
    const double otherX = firstX + (split.splitsFirst ? 2 * pitch : 0);
    const double innerX = splitX + (split.splitsFirst ? spread : -spread);
    const QRectF inner = cell(innerX, 1.5 * side);
    const QRectF outer = cell(2 * splitX - innerX, 1.5 * side);
    drawing.setStep(1);
    drawInBox(drawing, inner, blanked(Number{split.inner}), style);
    drawInBox(drawing, outer, blanked(Number{split.outer}), style);
    drawFork(drawing, cell(splitX, 0), inner, outer);

    const QRectF joined = cell((innerX + otherX) / 2, 3.15 * side);
    const double linkY = (inner.bottom() + joined.top()) / 2;
    QPainterPath link({inner.center().x(), inner.bottom()});
    link.lineTo(inner.center().x(), linkY);
    link.lineTo(origin.x() + otherX, linkY);
    link.lineTo(origin.x() + otherX, origin.y() + side);
    link.moveTo(joined.center().x(), linkY);
    link.lineTo(joined.center().x(), joined.top());
    drawing.stroke(link, Ink::Text, figureStroke);
    drawing.setStep(2);
    drawInBox(drawing, joined, blanked(Number{split.joined}), style);
    drawing.setStep(0);
    return {result.right() - origin.x(), 4.5 * side};
}

} // namespace

Extent drawProblem(Drawing &drawing, QPointF origin, const Problem &problem,
                   const PartProblems &part, const Style &style)
{
    switch (part.form) {
    case Form::Columns:
    case Form::ColumnsBlank:
        return drawColumns(drawing, origin, problem, part, style);
    case Form::Steps:
        return drawSteps(drawing, origin, problem, part, style);
    case Form::Worked:
        return drawWorkedLine(drawing, origin, problem, part, style);
    case Form::Bond:
        return drawBond(drawing, origin, problem, style);
    case Form::SplitTen:
        return drawTenSplit(drawing, origin, problem, style);
    default:
        return LineWriter(drawing, origin + QPointF(0, style.lineMm / 2), style)
            .writeProblem(problem);
    }
}

} // namespace ws::arithmetic
