// Questions about single characters and words.
#include "core/base/characters.h"
#include "core/base/tr.h"
#include "core/generators/chinese/marked_text.h"
#include "core/generators/chinese/set/blocks.h"
#include "core/generators/chinese/set/line.h"
#include "core/page/text.h"
#include "core/writing/cells/glyphs.h"
#include "core/writing/cells/pinyin_lines.h"

namespace ws::chinese {
namespace {

constexpr Stroke thinLine{0.25};

void drawInCell(Drawing &drawing, const QPainterPath &outline, QPointF at, double cellMm,
                Paint paint, Show show = Show::Both)
{
    Drawing shape;
    shape.fill(outline, paint);
    drawing.place(share(std::move(shape)), writing::inCell(at, cellMm), show);
}

QPainterPath outlineOf(const QString &letter, const Style &style)
{
    return writing::characterOutline(codeOf(letter), *style.strokes);
}

/// With 着重号 under its marked character.
Drawing dottedWord(const QString &text, QPointF origin, const Font &font)
{
    Drawing drawing;
    for (const Stretch &stretch : stretchesOf(text)) {
        const double widthMm = drawing.text(stretch.text, origin, font);
        if (stretch.isMarked)
            drawing.dot(origin + QPointF(widthMm / 2, 0.36 * font.sizeMm), 0.09 * font.sizeMm,
                        Ink::Text);
        origin.rx() += widthMm;
    }
    return drawing;
}

/// One stroke in the middle of a character's box, and large enough to be told from others.
QPainterPath enlarged(const QPainterPath &stroke)
{
    const QRectF box = stroke.boundingRect();
    const double scale =
        std::min(2.2, 0.85 * hanzi::boxSize / std::max({box.width(), box.height(), 1.0}));
    return placement(QPointF(1, 1) * hanzi::boxSize / 2 - box.center() * scale, scale).map(stroke);
}

/// Opens to the right, with its point at the left.
QPainterPath braceIn(const QRectF &box)
{
    const double x = box.center().x();
    const double bend = box.width() / 2;
    QPainterPath path;
    for (const double end : {box.top(), box.bottom()}) {
        const double inwards = end == box.top() ? bend : -bend;
        path.moveTo(box.right(), end);
        path.quadTo(x, end, x, end + inwards);
        path.lineTo(x, box.center().y() - inwards);
        path.quadTo(x, box.center().y(), box.left(), box.center().y());
    }
    return path;
}

/// One row of the table: its texts, and the lines below and between them.
Block tableRow(const QStringList &texts, bool isHead, const Style &style)
{
    const double heightMm = isHead ? 1.6 * style.font.sizeMm : style.handMm;
    const double columnMm = (style.widthMm - 2 * edgeMm) / static_cast<double>(texts.size());
    const auto wordsAt = [=](qsizetype column) {
        const Font font{(isHead ? 0.9 : 1) * style.font.sizeMm};
        return transcript::Words{texts[column], fittedFont(texts[column], font, 0.9 * columnMm),
                                 isHead || column == 0 ? Ink::Text : Ink::Working};
    };
    Block block{{style.widthMm, heightMm}, [=](Drawing &drawing, double) {
                    const auto across = [&](double y) {
                        drawing.line({edgeMm, y}, {style.widthMm - edgeMm, y}, Ink::Text, thinLine);
                    };
                    if (isHead)
                        across(thinLine.widthMm / 2);
                    across(heightMm - thinLine.widthMm / 2);
                    for (qsizetype column = 0; column <= texts.size(); ++column) {
                        const double x = edgeMm + static_cast<double>(column) * columnMm;
                        drawing.line({x, 0}, {x, heightMm}, Ink::Text, thinLine);
                    }
                    for (qsizetype column = 0; column < texts.size(); ++column) {
                        const double x = edgeMm + (static_cast<double>(column) + 0.5) * columnMm;
                        const auto [text, font, paint] = wordsAt(column);
                        if (column == 0 && !isHead) {
                            // Its strokes are counted, so it has the shape that a child learns.
                            const double sideMm = 0.85 * heightMm;
                            drawInCell(drawing, outlineOf(text, style),
                                       {x - sideMm / 2, (heightMm - sideMm) / 2}, sideMm,
                                       Ink::Text);
                        } else {
                            drawing.text(text, {x, centredBaseline(heightMm / 2, font)}, font,
                                         paint, Align::Centre, isHead ? Show::Both : Show::Key);
                        }
                    }
                }};
    block.transcribe = [=](Side side, double) {
        Transcript cells;
        for (qsizetype column = 0; column < texts.size(); ++column) {
            const double leftMm = edgeMm + static_cast<double>(column) * columnMm;
            transcript::Paragraph paragraph{{}, heightMm - 0.5, leftMm, 0, Align::Centre};
            if (isHead || column == 0 || side == Side::Key)
                paragraph.pieces.emplace_back(wordsAt(column));
            cells.push_back({{paragraph}, leftMm, true});
        }
        return cells;
    };
    return block;
}

} // namespace

Block wordBlock(const Item &item, const Style &style)
{
    const double cell = style.cellMm;
    const double above = writing::pinyinLinesMm(cell);
    const auto count = static_cast<int>(item.prompts.size());
    return {QSizeF(count * cell, above + cell) + QSizeF(2 * edgeMm, 2 * edgeMm),
            [=](Drawing &drawing, double) {
                QPointF at(edgeMm, edgeMm + above);
                writing::drawPinyinLines(drawing, {edgeMm, edgeMm, count * cell, above}, style.hue);
                drawing.place(writing::cellRow(style.ruling, count, cell, style.hue), at);
                for (qsizetype index = 0; const auto &[text, isAsked] : stretchesOf(item.text)) {
                    for (const QString &letter : codePointsOf(text)) {
                        drawing.place(writing::syllableAboveCell(item.prompts.value(index++), cell,
                                                                 Ink::Text),
                                      at);
                        drawInCell(drawing, outlineOf(letter, style), at, cell,
                                   isAsked ? Ink::Working : Ink::Text,
                                   isAsked ? Show::Key : Show::Both);
                        at.rx() += cell;
                    }
                }
            }};
}

Block readingBlock(const Item &item, const Style &style)
{
    const Font font = style.font;
    const double em = font.sizeMm;
    const double heightMm = 1.9 * em;
    const double baseline = centredBaseline(0.42 * heightMm, font);
    const double wordMm = edgeMm + textWidth(withoutMarks(item.text), font);
    const QString opening = u" ("_s;
    const QString between = u"    "_s;
    const QString choices = opening + item.prompts.join(between) + u')';
    const bool isFirstRight = item.prompts.first() == item.answers.first();
    const QString before = isFirstRight ? opening : opening + item.prompts.first() + between;

    // A transcript has no dotted text, so this goes into a Word file as a picture.
    return {{wordMm + textWidth(choices, font) + edgeMm, heightMm}, [=](Drawing &drawing, double) {
                drawing.place(dottedWord(item.text, {edgeMm, baseline}, font));
                drawing.text(choices, {wordMm, baseline}, font);
                const QPointF foot(wordMm + textWidth(before, font)
                                       + 0.45 * textWidth(item.answers.first(), font),
                                   baseline + 0.62 * em);
                QPainterPath tick(foot + QPointF(-0.28, -0.28) * em);
                tick.lineTo(foot);
                tick.lineTo(foot + QPointF(0.75, -0.6) * em);
                drawing.stroke(tick, Ink::Working, {0.45, Dash::Solid, Cap::Round}, Show::Key);
            }};
}

Block pairBlock(const Item &item, const Style &style)
{
    const double em = style.font.sizeMm;
    const double rowMm = style.handMm;
    const bool isOneCharacter = item.kind == Kind::Polyphones;
    const Font headFont{1.15 * em};
    const QRectF brace(edgeMm + (isOneCharacter ? 1.3 * em : 0), 0.3 * rowMm, 0.45 * em,
                       1.4 * rowMm);
    const double leftMm = brace.right() + (isOneCharacter ? 0.3 : 0.15) * em;
    const double promptMm = std::max(textWidth(item.prompts.first(), style.font),
                                     textWidth(item.prompts.last(), style.font));
    QList<Line> lines;
    for (const int row : {0, 1}) {
        lines.emplaceBack(style.font)
            .words(item.prompts[row], promptMm)
            .blank(Line::Shape::Brackets, item.answers[row], 2.4 * style.handMm + em);
    }
    Block block{{leftMm + lines.first().widthMm(), 2 * rowMm}, [=](Drawing &drawing, double) {
                    if (isOneCharacter)
                        drawing.text(item.text, {edgeMm, centredBaseline(rowMm, headFont)},
                                     headFont);
                    drawing.stroke(braceIn(brace), Ink::Text, thinLine);
                    for (const int row : {0, 1})
                        lines[row].draw(drawing, {leftMm, (row + 0.5) * rowMm});
                }};
    block.transcribe = [=](Side side, double) {
        transcript::Paragraphs rows;
        for (const Line &line : lines) {
            auto &pieces = rows.emplace_back(line.transcribed(side, rowMm)).pieces;
            if (isOneCharacter)
                pieces.insert(pieces.begin(), transcript::Words{item.text + u' ', style.font});
        }
        return Transcript{{rows}};
    };
    return block;
}

Block strokeBlock(const Item &item, const Style &style)
{
    const double cell = std::min(0.85 * style.cellMm, 12.0);
    const double leftMm = edgeMm + cell + 0.4 * style.font.sizeMm;
    const QStringList wording = strokeWording(item.stroke);
    const double shapeMm = 0.75 * style.handMm;
    Line line(style.font);
    line.words(wording.value(0)).blank(Line::Shape::Line, item.answers.first(), style.handMm);
    const double blankMm = line.words(wording.value(1)).widthMm();
    // The stroke's shape and its name share the blank, and so the line is drawn under both.
    const double nameMm = 1.55 * style.handMm;
    Line written = line;
    written.blank(Line::Shape::Line, item.answers.last(), shapeMm + nameMm).words(wording.value(2));
    line.words({}, shapeMm)
        .blank(Line::Shape::Line, item.answers.last(), nameMm)
        .words(wording.value(2));

    const double middle = edgeMm + cell / 2;
    Block block{{leftMm + line.widthMm(), cell + 2 * edgeMm}, [=](Drawing &drawing, double) {
                    const QPointF corner(edgeMm, edgeMm);
                    drawing.place(writing::cell(style.ruling, cell, style.hue), corner);
                    drawInCell(drawing, outlineOf(item.text, style), corner, cell, Ink::Text);
                    line.draw(drawing, {leftMm, middle});
                    const double em = style.font.sizeMm;
                    const QPointF rule(leftMm + blankMm + 0.15 * em,
                                       centredBaseline(middle, style.font) + cloze::ruleDrop * em);
                    drawing.line(rule, rule + QPointF(shapeMm, 0), Ink::Text, cloze::ruleStroke);

                    const QPainterPath stroke =
                        style.strokes->strokes(codeOf(item.text)).value(item.stroke - 1).outline;
                    drawInCell(drawing, stroke, corner, cell, Ink::Working, Show::Key);
                    drawInCell(drawing, enlarged(stroke), rule - QPointF(0, shapeMm), shapeMm,
                               Ink::Working, Show::Key);
                }};
    block.transcribe = [=](Side side, double) {
        transcript::Paragraph paragraph = written.transcribed(side, cell);
        paragraph.pieces.insert(paragraph.pieces.begin(),
                                transcript::Words{u"“%1”"_s.arg(item.text), style.font});
        return Transcript{{{paragraph}}};
    };
    return block;
}

Block dictionaryHead(const Style &style)
{
    return tableRow({Tr::tr("Character", "to look up"), Tr::tr("First letter", "in a dictionary"),
                     Tr::tr("Syllable"), Tr::tr("Radical"), Tr::tr("Other strokes")},
                    true, style);
}

Block dictionaryRow(const Item &item, const Style &style)
{
    Block row = tableRow(QStringList(item.text) + item.answers, false, style);
    row.drawAlone = [item, narrow = style]() mutable {
        narrow.widthMm = 24 * narrow.font.sizeMm;
        const Block head = dictionaryHead(narrow);
        Drawing whole;
        Drawing below;
        head.draw(whole, narrow.widthMm);
        dictionaryRow(item, narrow).draw(below, narrow.widthMm);
        whole.place(std::move(below), {0, head.size.height()});
        return whole;
    };
    return row;
}

} // namespace ws::chinese
