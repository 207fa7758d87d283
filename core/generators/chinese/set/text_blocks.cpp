// Questions made of idioms, sentences and longer texts.
#include "core/base/characters.h"
#include "core/base/tr.h"
#include "core/generators/chinese/marked_text.h"
#include "core/generators/chinese/set/blocks.h"
#include "core/generators/chinese/set/line.h"
#include "core/page/text.h"

namespace ws::chinese {
namespace {

/// The title and the author, in the middle of `widthMm`.
struct TitleLine
{
    transcript::Words title;
    transcript::Words byline;
    double heightMm = 0;

    TitleLine(const Item &item, const Style &style, double widthMm)
    {
        const QString author = item.byline.isEmpty() ? QString() : u'　' + item.byline;
        const Font font = fittedFont(item.title + author, {style.font.sizeMm, FontRole::Bold},
                                     widthMm - 4 * edgeMm);
        title = {item.title, font};
        byline = {author, {0.8 * font.sizeMm}};
        heightMm = (item.title + author).isEmpty() ? 0 : 1.7 * style.font.sizeMm;
    }

    void draw(Drawing &drawing, double widthMm) const
    {
        const double ownMm =
            textWidth(title.text, title.font) + textWidth(byline.text, byline.font);
        QPointF at((widthMm - ownMm) / 2, centredBaseline(heightMm / 2, title.font));
        for (const transcript::Words &words : {title, byline}) {
            if (!words.text.isEmpty())
                at.rx() += drawing.text(words.text, at, words.font);
        }
    }

    transcript::Paragraph transcribed() const
    {
        return {{title, byline}, heightMm, 0, 0, Align::Centre};
    }
};

/// Each character has the room of a written one, so that the verses stand in columns.
Line verseLine(const QString &verse, const Style &style)
{
    Line line(style.font);
    for (const auto &[text, isBlank] : stretchesOf(verse)) {
        const QStringList letters = codePointsOf(text);
        if (isBlank) {
            line.blank(Line::Shape::Line, text, static_cast<double>(letters.size()) * style.handMm);
            continue;
        }
        for (const QString &letter : letters) {
            if (isAllChinese(letter))
                line.words(letter, style.handMm);
            else
                line.words(letter);
        }
    }
    return line;
}

QList<Line> verseLines(const QStringList &verses, int perLine, const Style &style)
{
    QList<Line> lines;
    for (qsizetype first = 0; first < verses.size(); first += perLine)
        lines.append(verseLine(verses.mid(first, perLine).join(QString()), style));
    return lines;
}

double widestOf(const QList<Line> &lines)
{
    return std::ranges::max(lines, {}, &Line::widthMm).widthMm() + 2 * edgeMm;
}

} // namespace

Block idiomBlock(const Item &item, const Style &style)
{
    Line line(style.font);
    for (const auto &[text, isBlank] : stretchesOf(item.text)) {
        const double roomMm = static_cast<double>(codePointsOf(text).size()) * style.handMm;
        if (isBlank)
            line.blank(Line::Shape::Brackets, text, roomMm + style.font.sizeMm);
        else
            line.words(text);
    }
    const double heightMm = style.handMm;
    Block block{{line.widthMm() + 2 * edgeMm, heightMm},
                [=](Drawing &drawing, double) { line.draw(drawing, {edgeMm, heightMm / 2}); }};
    block.transcribe = [=](Side side, double) {
        return Transcript{{{line.transcribed(side, heightMm)}}};
    };
    return block;
}

Block sentenceBlock(const Item &item, const Style &style, double numberMm)
{
    const Font font = style.font;
    const double roomMm = style.widthMm - numberMm - edgeMm;
    const double textMm = 1.6 * font.sizeMm;
    const double writingMm = 1.05 * style.handMm;

    const QString gap = u"　　"_s;
    QStringList rows{item.prompts.first()};
    for (const QString &word : item.prompts.sliced(1)) {
        if (textWidth(rows.last() + gap + word, font) <= roomMm)
            rows.last() += gap + word;
        else
            rows.append(word);
    }
    const QString &sentence = item.answers.first();
    // Another order may be right too.
    const QStringList answer = wrapText(Tr::tr("Example: %1").arg(sentence), font, roomMm);
    const auto handLines = static_cast<qsizetype>(std::ceil(
        static_cast<double>(sentence.size()) * 0.9 * style.handMm / std::max(roomMm, 1.0)));
    const qsizetype lines = std::max(handLines, answer.size());
    const double linesTop = static_cast<double>(rows.size()) * textMm;

    double widestMm = 0;
    for (const QString &row : std::as_const(rows))
        widestMm = std::max(widestMm, textWidth(row, font));
    const double baseline = centredBaseline(textMm / 2, font);
    Block block{{numberMm + widestMm, linesTop + static_cast<double>(lines) * writingMm + 1},
                [=](Drawing &drawing, double) {
                    for (int row = 0; row < rows.size(); ++row)
                        drawing.text(rows[row], {numberMm, baseline + row * textMm}, font);
                    for (int line = 0; line < lines; ++line) {
                        const QPointF start(numberMm, linesTop + (line + 1) * writingMm);
                        drawing.line(start, start + QPointF(roomMm, 0), Ink::Text,
                                     cloze::ruleStroke);
                        cloze::drawAnswer(drawing, answer.value(line),
                                          start - QPointF(0, cloze::ruleDrop * font.sizeMm), font,
                                          Align::Left);
                    }
                }};
    block.numberAt = QPointF(numberMm - 0.4 * font.sizeMm, baseline);
    block.transcribe = [=](Side side, double) {
        using namespace transcript;
        Paragraphs paragraphs{{{Words{item.prompts.join(gap), font}}, textMm, numberMm}};
        for (qsizetype line = 0; line < lines; ++line) {
            auto &pieces = paragraphs.emplace_back(Paragraph{{}, writingMm, numberMm}).pieces;
            if (side == Side::Key && line < answer.size())
                pieces.emplace_back(Words{answer[line], font, Ink::Working});
            else
                pieces.emplace_back(Tab{numberMm + roomMm, Align::Left, true});
        }
        return Transcript{{paragraphs}};
    };
    return block;
}

Block poemBlock(const Item &item, const Style &style)
{
    constexpr int quatrain = 4;
    const QStringList verses = item.text.split(u'\n');
    QList<Line> lines = verseLines(verses, 1, style);
    const bool isShort = verses.size() <= quatrain && widestOf(lines) <= style.widthMm / 2;
    if (const auto couplets = verseLines(verses, 2, style);
        !isShort && widestOf(couplets) <= style.widthMm)
        lines = couplets;

    const TitleLine head(item, style, style.widthMm / (isShort ? 2 : 1));
    const double rowMm = style.handMm;
    Block block{{widestOf(lines), head.heightMm + static_cast<double>(lines.size()) * rowMm},
                [=](Drawing &drawing, double widthMm) {
                    head.draw(drawing, widthMm);
                    for (double y = head.heightMm + rowMm / 2; const Line &line : lines) {
                        line.draw(drawing, {(widthMm - line.widthMm()) / 2, y});
                        y += rowMm;
                    }
                }};
    block.span = isShort ? 1 : Block::wholeRow;
    block.transcribe = [=](Side side, double) {
        transcript::Paragraphs paragraphs;
        if (head.heightMm > 0)
            paragraphs.push_back(head.transcribed());
        for (const Line &line : lines)
            paragraphs.emplace_back(line.transcribed(side, rowMm)).align = Align::Centre;
        return Transcript{{paragraphs}};
    };
    return block;
}

std::vector<Block> paragraphBlocks(const Item &item, const Style &style)
{
    std::vector<Block> blocks;
    if (const TitleLine head(item, style, style.widthMm); head.heightMm > 0) {
        blocks.push_back(
            {.size = {style.widthMm, head.heightMm},
             .draw = [head](Drawing &drawing, double widthMm) { head.draw(drawing, widthMm); },
             .bond = Bond::SamePage,
             .transcribe = [head](Side, double) { return Transcript{{{head.transcribed()}}}; }});
    }

    // Blanks grow with the type, so larger type leaves a child room enough in them.
    const Font font{1.08 * style.font.sizeMm};
    const double roomMm = style.widthMm - 2 * edgeMm;
    const double rowMm = style.handMm;
    const QString text = u"　　"_s + withBlanks(item.text, cloze::blankMark);
    QList<cloze::Blank> blanks;
    for (const QString &answer : item.answers)
        blanks.append({Line::Shape::Line, answer});
    const size_t first = blocks.size();
    for (const cloze::Spans &spans : cloze::brokenLines(text, blanks, font, roomMm)) {
        const QPointF origin(edgeMm, centredBaseline(rowMm / 2, font));
        blocks.push_back(
            {.size = {style.widthMm, rowMm},
             .draw = [=](Drawing &drawing, double) { cloze::drawSpans(drawing, spans, origin); },
             .transcribe = [](Side, double) { return Transcript(); }});
    }
    // Word breaks the lines itself.
    blocks.at(first).transcribe = [=](Side side, double) {
        return Transcript{{{{cloze::unbrokenLine(text, blanks, font, roomMm, side), rowMm}}}};
    };
    return blocks;
}

} // namespace ws::chinese
