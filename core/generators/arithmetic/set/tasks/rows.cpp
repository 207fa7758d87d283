#include "core/generators/arithmetic/set/tasks/drawn.h"

#include "core/base/literals.h"
#include "core/generators/arithmetic/tasks/answers.h"
#include "core/page/text.h"

namespace ws::arithmetic {
namespace {

void drawShape(Drawing &drawing, QChar shape, QPointF centre, double sideMm, bool isAnswer)
{
    const qsizetype kind = ShapePattern::shapes.indexOf(shape);
    const double half = sideMm / 2;
    QPainterPath path;
    if (kind % 3 == 0) {
        path.addEllipse(centre, half, half);
    } else if (kind % 3 == 1) {
        path.addPolygon(
            QPolygonF{{0, -half}, {1.1 * half, half}, {-1.1 * half, half}}.translated(centre));
        path.closeSubpath();
    } else {
        path.addRect({centre - 0.93 * QPointF(half, half), centre + 0.93 * QPointF(half, half)});
    }
    const Ink ink = isAnswer ? Ink::Working : Ink::Text;
    const Show show = isAnswer ? Show::Key : Show::Both;
    if (kind >= 3)
        drawing.fill(path, ink, show);
    drawing.stroke(path, ink, {0.4, Dash::Solid, Cap::Round}, show);
}

/// On narrow paper the boxes of a row must still stand apart.
Style narrowedTo(double pitchMm, Style style)
{
    style.blankMm = std::min(style.blankMm, 0.92 * pitchMm);
    style.font = fittedFont(u"000"_s, style.font, 0.85 * pitchMm);
    return style;
}

} // namespace

QSizeF drawn(Drawing &drawing, const NumberLine &task, const Style &style)
{
    const double pitch = style.rowMm / (NumberLine::ticks + 0.2);
    const Style own = narrowedTo(pitch, style);
    const double level = 5;
    const QPointF tip(style.rowMm - 1, level);
    QPainterPath line({lineEdgeMm, level});
    line.lineTo(tip);
    line.moveTo(tip - QPointF(2.2, 1.1));
    line.lineTo(tip);
    line.lineTo(tip - QPointF(2.2, -1.1));
    drawing.stroke(line, Ink::Text, {0.4, Dash::Solid, Cap::Round});
    for (int tick = 0; tick < NumberLine::ticks; ++tick) {
        const double x = (tick + 0.5) * pitch;
        drawing.line({x, level - 2.2}, {x, level}, Ink::Text, {0.4});
        const QString number = QString::number(task.start + tick * task.step);
        const QPointF centre(x, level + 1.5 + 0.58 * style.boxMm);
        if (task.given.contains(tick))
            drawCentred(drawing, number, centre, own.font);
        else if (task.asked.contains(tick))
            drawAnswerBox(drawing, centre, number, own);
    }
    return {style.rowMm, level + 1.15 * style.boxMm + 5};
}

QSizeF drawn(Drawing &drawing, const NumberPattern &task, const Style &style)
{
    const double pitch = style.rowMm / 8;
    const Style own = narrowedTo(pitch, style);
    const Font small = own.wordFont(0.6);
    const double level = 1.2 * small.sizeMm + 0.58 * style.boxMm;
    const QList<int> terms = termsOf(task);
    for (int place = 0; place < terms.size(); ++place) {
        const QPointF centre((place + 0.5) * pitch, level);
        if (task.asked.contains(place))
            drawAnswerBox(drawing, centre, QString::number(terms[place]), own);
        else
            drawCentred(drawing, QString::number(terms[place]), centre, own.font);
        if (place == 0)
            continue;
        const int gap = terms[place] - terms[place - 1];
        const QString step = task.rule == NumberPattern::Rule::Multiply
                                 ? u"×%1"_s.arg(task.first)
                                 : (gap < 0 ? u"−%1"_s : u"+%1"_s).arg(std::abs(gap));
        drawing.setStep(1);
        drawCentred(drawing, step, {place * pitch, 0.6 * small.sizeMm}, small, Ink::Working);
        drawing.setStep(0);
    }
    return {style.rowMm, level + 0.58 * style.boxMm + 2};
}

QSizeF drawn(Drawing &drawing, const ShapePattern &task, const Style &style)
{
    const double pitch = style.rowMm / ShapePattern::length;
    const double side = std::min(0.62 * pitch, 1.6 * style.font.sizeMm);
    const QString shapes = shapesOf(task);
    for (int place = 0; place < shapes.size(); ++place) {
        const bool isAsked = place >= ShapePattern::length - ShapePattern::askedCount;
        drawShape(drawing, shapes[place], {(place + 0.5) * pitch, 1 + side / 2}, side, isAsked);
        if (isAsked)
            drawing.line({(place + 0.08) * pitch, side + 2.5}, {(place + 0.92) * pitch, side + 2.5},
                         Ink::Text, figureStroke);
    }
    return {style.rowMm, side + 6};
}

} // namespace ws::arithmetic
