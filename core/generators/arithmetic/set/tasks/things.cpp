#include "core/generators/arithmetic/set/tasks/drawn.h"

#include "core/base/tr.h"
#include "core/generators/arithmetic/set/line_writer.h"
#include "core/generators/arithmetic/tasks/answers.h"
#include "core/page/pictograms.h"
#include "core/page/text.h"

namespace ws::arithmetic {
namespace {

void drawThing(Drawing &drawing, const QString &emoji, QPointF centre, double sideMm)
{
    if (const auto picture = pictogram(emoji.toUcs4().first()))
        drawing.place(picture, placement(centre, sideMm));
}

void drawRounded(Drawing &drawing, const QRectF &box, Stroke stroke, Ink ink = Ink::Rule,
                 Show show = Show::Both)
{
    QPainterPath frame;
    frame.addRoundedRect(box, 1.8, 1.8);
    drawing.stroke(frame, ink, stroke, show);
}

/// `count` things in the middle of `box`, in rows of up to `across`. Returns their centres.
QList<QPointF> drawGroup(Drawing &drawing, const QString &emoji, int count, int across,
                         const QRectF &box, double pitchMm)
{
    const int rows = (count + across - 1) / across;
    const int columns = (count + rows - 1) / rows;
    QList<QPointF> centres;
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        const int inRow = std::min(columns, count - row * columns);
        centres.append(
            box.center()
            + pitchMm * QPointF(index % columns - (inRow - 1) / 2.0, row - (rows - 1) / 2.0));
        drawThing(drawing, emoji, centres.last(), 0.9 * pitchMm);
    }
    return centres;
}

/// It lies under the things, with its point down.
void drawBrace(Drawing &drawing, double left, double right, double top, double depth)
{
    const double middle = (left + right) / 2;
    const double level = top + depth / 2;
    QPainterPath brace;
    for (const double end : {left, right}) {
        const double inward = end < middle ? depth : -depth;
        brace.moveTo(end, top);
        brace.quadTo(end, level, end + inward, level);
        brace.lineTo(middle - inward, level);
        brace.quadTo(middle, level, middle, top + depth);
    }
    drawing.stroke(brace, Ink::Text, figureStroke);
}

void drawTwoGroups(Drawing &drawing, const PictureSum &task, const QRectF &room, double pitchMm,
                   const Style &style)
{
    using enum PictureSum::Ask;
    const auto widthOf = [&](int count) {
        return (count > 4 ? (count + 1) / 2 : count) * pitchMm + 2;
    };
    const double hidden = task.ask == Part ? 2.5 * pitchMm : widthOf(task.second);
    const double gap = std::min(pitchMm, room.width() - widthOf(task.first) - hidden);
    const double left = room.center().x() - (widthOf(task.first) + gap + hidden) / 2;
    const QRectF first(left, room.top(), widthOf(task.first), 2 * pitchMm + 2);
    const QRectF second(first.right() + gap, first.top(), hidden, first.height());
    drawGroup(drawing, task.picture, task.first, task.first > 4 ? (task.first + 1) / 2 : 4, first,
              pitchMm);
    if (task.ask == Part) {
        drawRounded(drawing, second.adjusted(0, 2, 0, -1), figureStroke);
        drawCentred(drawing, u"?"_s, second.center() + QPointF(0, 0.5), style.font);
    } else {
        const QList<QPointF> centres =
            drawGroup(drawing, task.picture, task.second,
                      task.second > 4 ? (task.second + 1) / 2 : 4, second, pitchMm);
        const QPointF reach(0.45 * pitchMm, -0.45 * pitchMm);
        for (const QPointF centre : task.ask == Rest ? centres : QList<QPointF>())
            drawing.line(centre - reach, centre + reach, Ink::Accent, {0.5});
    }
    if (task.ask == Rest) {
        drawRounded(drawing, second, {0.3, Dash::Dashed});
        return;
    }
    drawBrace(drawing, first.left(), second.right(), first.bottom(), 0.45 * pitchMm);
    drawCentred(drawing, task.ask == Total ? u"?"_s : QString::number(task.first + task.second),
                {(first.left() + second.right()) / 2, first.bottom() + 0.92 * pitchMm}, style.font);
}

/// A plain token, which is no likeness of a note or a coin: square for yuan, round for jiao.
void drawToken(Drawing &drawing, int jiao, const QRectF &box, const Style &style)
{
    const Tokens amount = moneyOf(jiao);
    if (amount[1].unit == Unit::Yuan)
        drawRounded(drawing, box, figureStroke, Ink::Text);
    else
        drawing.circle(box.center(), box.width() / 2, Ink::Text, figureStroke);
    const QPointF half(0, 0.2 * box.height());
    drawCentred(drawing, tokenText(amount[0]), box.center() - 0.8 * half, style.wordFont(0.95));
    drawCentred(drawing, tokenText(amount[1]), box.center() + 1.15 * half, style.wordFont(0.6));
}

} // namespace

QSizeF drawn(Drawing &drawing, const Counting &task, const Style &style)
{
    const double pitch = 1.62 * style.font.sizeMm;
    const QRectF frame(lineEdgeMm, lineEdgeMm, Counting::columns * pitch + 2,
                       Counting::rows * pitch + 2);
    drawRounded(drawing, frame, figureStroke);
    for (const int cell : task.cells) {
        const int row = cell / Counting::columns;
        const QPointF place(cell % Counting::columns + 0.5, row + 0.5);
        drawThing(drawing, task.picture, frame.topLeft() + QPointF(1, 1) + pitch * place,
                  0.88 * pitch);
    }
    const QPointF box(frame.right() + 1 + style.blankMm / 2, frame.bottom() - 0.58 * style.boxMm);
    drawAnswerBox(drawing, box, QString::number(task.cells.size()), style);
    return {box.x() + style.blankMm / 2 + lineEdgeMm, frame.bottom() + 3};
}

QSizeF drawn(Drawing &drawing, const TenFrame &task, const Style &style)
{
    const double cell = 1.3 * style.font.sizeMm;
    const double frameMm = 2 * cell + 1.5;
    const int frames = task.count > 10 ? 2 : 1;
    for (int place = 0; place < 10 * frames; ++place) {
        const int frame = place / 10;
        const int row = place % 10 / 5;
        const QRectF box(lineEdgeMm + place % 5 * cell,
                         lineEdgeMm + (frame + (2 - frames) / 2.0) * frameMm + row * cell, cell,
                         cell);
        drawing.rect(box, Ink::Rule, figureStroke);
        if (place < task.count)
            drawing.dot(box.center(), 0.33 * cell, Ink::Text);
    }
    const QPointF box(5 * cell + 3 + style.blankMm / 2, frameMm - 0.25);
    drawAnswerBox(drawing, box, QString::number(task.count), style);
    return {box.x() + style.blankMm / 2 + lineEdgeMm, 2 * frameMm + 3};
}

QSizeF drawn(Drawing &drawing, const PictureSum &task, const Style &style)
{
    const double pitch = 1.3 * style.font.sizeMm;
    Style boxed = style;
    boxed.blanks = BlankStyle::Box;
    boxed.lineMm = 1.3 * style.boxMm;
    Drawing line;
    const double lineWidth = LineWriter(line, {}, boxed).writeProblem(sentenceOf(task)).width;
    const QRectF room(lineEdgeMm, lineEdgeMm, std::max(lineWidth, 10 * pitch + 7), 3.5 * pitch + 2);
    if (task.ask != PictureSum::Ask::Product) {
        drawTwoGroups(drawing, task, room, pitch, style);
    } else {
        const double small = 0.92 * pitch;
        const QSizeF size(2 * small + 1, 3 * small + 2);
        const double step =
            std::min(size.width() + 4, (room.width() - size.width()) / (task.second - 1));
        for (int group = 0; group < task.second; ++group) {
            QRectF box({}, size);
            box.moveCenter(room.center() + QPointF((group - (task.second - 1) / 2.0) * step, -1));
            drawRounded(drawing, box, figureStroke);
            drawGroup(drawing, task.picture, task.first, 2, box, small);
        }
    }
    drawing.place(std::move(line),
                  {room.center().x() - lineWidth / 2, room.bottom() + boxed.lineMm / 2});
    return {room.right() + lineEdgeMm, room.bottom() + boxed.lineMm + 3};
}

/// In a frame, since the tokens of two neighbours would otherwise make one row.
QSizeF drawn(Drawing &drawing, const Purse &task, const Style &style)
{
    constexpr double insetMm = 2.5;
    const double side = 1.9 * style.font.sizeMm;
    const double pitch = side + 2.2;
    double right = insetMm + 6 * pitch - 2.2;
    QPointF tokens(insetMm, insetMm);
    if (task.ask != Purse::Ask::Count) {
        const double middle = insetMm + side / 2;
        drawThing(drawing, task.picture, {middle, middle}, 0.95 * side);
        const double left = insetMm + pitch;
        const double end =
            left + LineWriter(drawing, {left, middle}, style).writeTokens(moneyOf(task.priceJiao));
        const bool standsBeside = task.ask == Purse::Ask::Change;
        right = std::max(right,
                         end + (standsBeside ? static_cast<double>(task.jiao.size()) * pitch : 0));
        tokens = standsBeside
                     ? QPointF(right + 2.2 - static_cast<double>(task.jiao.size()) * pitch, insetMm)
                     : QPointF(insetMm, insetMm + pitch);
    }
    const QList<int> paid = task.ask == Purse::Ask::Pay ? *paymentOf(task) : QList<int>();
    for (int place = 0; place < task.jiao.size(); ++place) {
        const QRectF box(tokens.x() + place * pitch, tokens.y(), side, side);
        drawToken(drawing, task.jiao[place], box, style);
        if (paid.contains(place))
            drawRounded(drawing, box.adjusted(-0.8, -0.8, 0.8, 0.8), {0.5}, Ink::Answer, Show::Key);
    }
    double bottom = tokens.y() + side + 1;
    if (task.ask != Purse::Ask::Pay) {
        Problem asked = Tokens{Sign::Equals} + moneyOf(askedJiao(task));
        for (Token &token : asked)
            token.blank = token.isNumber();
        LineWriter writer(drawing, {insetMm, bottom + style.lineMm / 2}, style);
        if (task.ask == Purse::Ask::Change)
            writer.writeWords(Tr::tr("Change ", "money"), noteScale);
        right = std::max(right, insetMm + writer.writeProblem(asked).width);
        bottom += style.lineMm;
    }
    const QRectF frame(QPointF(lineEdgeMm, lineEdgeMm), QPointF(right + 2, bottom + 1));
    drawRounded(drawing, frame, figureStroke, Ink::Guide);
    return {frame.right() + lineEdgeMm, frame.bottom() + 3};
}

} // namespace ws::arithmetic
