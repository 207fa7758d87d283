#include "core/generators/arithmetic/set/tasks/drawn.h"

#include "core/base/literals.h"
#include "core/base/tr.h"
#include "core/generators/arithmetic/set/line_writer.h"
#include "core/generators/arithmetic/set/tasks/task_figures.h"
#include "core/generators/arithmetic/tasks/answers.h"
#include "core/generators/arithmetic/tasks/wording.h"
#include "core/page/text.h"

#include <QRegularExpression>

namespace ws::arithmetic {
namespace {

/// Words, and then a fraction that is to be stacked, if one follows.
struct Phrase
{
    QString words;
    std::optional<Number> fraction;
};

std::vector<Phrase> phrasesOf(const QString &text)
{
    static const QRegularExpression pattern(uR"((?<![\d/.])(\d{1,3})/([1-9]\d{0,2})(?![\d/]))"_s);
    std::vector<Phrase> phrases;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
        phrases.push_back({text.sliced(done, match.capturedStart() - done),
                           fraction(match.captured(1).toInt(), match.captured(2).toInt())});
        done = match.capturedEnd();
    }
    phrases.push_back({text.sliced(done)});
    return phrases;
}

double proseLineMm(const QString &text, const Style &style)
{
    return (phrasesOf(text).size() > 1 ? 2.4 : 1.55) * style.font.sizeMm;
}

/// Returns the bottom of its last line.
double drawProse(Drawing &drawing, double top, const QString &text, Ink ink, const Style &style)
{
    for (const QString &line :
         wrapText(text, style.wordFont(), style.rowMm - 0.5 * style.font.sizeMm)) {
        const double height = proseLineMm(line, style);
        LineWriter writer(drawing, {0, top + height / 2}, style, ink);
        for (const auto &[words, share] : phrasesOf(line)) {
            writer.writeWords(words);
            if (share)
                writer.writeTokens(Tokens{*share});
        }
        top += height;
    }
    return top;
}

transcript::Paragraph proseParagraph(const QString &text, Ink ink, const Style &style,
                                     double leftMm)
{
    transcript::Paragraph paragraph{{}, proseLineMm(text, style), leftMm};
    for (const auto &[words, share] : phrasesOf(text)) {
        paragraph.pieces.emplace_back(transcript::Words{words, style.wordFont(), ink});
        if (share)
            paragraph.pieces.emplace_back(transcript::Fraction{
                QString::number(share->top), QString::number(share->bottom), style.font, ink});
    }
    return paragraph;
}

QString replyText(const QString &reply)
{
    return Tr::tr("Answer: %1", "the sentence that ends a word problem").arg(reply);
}

/// The young get the sentence printed, with a gap for each number, if it fits a line.
bool hasPrintedReply(const Story &task, const Style &style)
{
    const double gaps = static_cast<double>(task.reply.count(u'?')) * (style.blankMm + 2);
    return !style.writesSentences
           && textWidth(replyText(task.reply), style.wordFont()) + gaps < style.rowMm;
}

/// Words with a line for each ?, and the answers on them.
void drawWithGaps(Drawing &drawing, double middle, const QString &text, const QStringList &answers,
                  double gapMm, const Style &style)
{
    const QStringList pieces = text.split(u'?');
    const double baseline = centredBaseline(middle, style.font);
    double x = 0;
    for (qsizetype i = 0; i < pieces.size(); ++i) {
        x += LineWriter(drawing, {x, middle}, style).writeWords(pieces[i]);
        if (i + 1 == pieces.size())
            break;
        drawing.line({x + 1, baseline + 1.5}, {x + 1 + gapMm, baseline + 1.5}, Ink::Text,
                     figureStroke);
        drawCentred(drawing, answers[i], {x + 1 + gapMm / 2, middle},
                    fittedFont(answers[i], style.font, gapMm), Ink::Working);
        x += gapMm + 2;
    }
}

transcript::Paragraph gapParagraph(const QString &text, const QStringList &answers, double gapMm,
                                   const Style &style, double leftMm, Side side)
{
    transcript::Paragraph paragraph{{}, style.lineMm, leftMm};
    const QStringList pieces = text.split(u'?');
    for (qsizetype i = 0; i < pieces.size(); ++i) {
        paragraph.pieces.emplace_back(transcript::Words{pieces[i], style.wordFont()});
        if (i + 1 < pieces.size())
            paragraph.pieces.emplace_back(transcript::Gap{
                {side == Side::Key ? answers[i] : QString(), style.font, Ink::Answer}, gapMm});
    }
    return paragraph;
}

double listGapMm(const Wording &wording, const Style &style)
{
    const double rest = style.rowMm - textWidth(wording.text, style.wordFont()) - 2;
    return std::max(style.blankMm,
                    wording.steps.isEmpty() ? rest : std::min(rest, 2 * style.blankMm));
}

/// Beside the question, where a pupil does the short division, or under it in a narrow row.
void drawFactorisations(Drawing &drawing, QStringList lines, double askedMm, const Style &style)
{
    QPointF middle(0.68 * style.rowMm, 0.5 * style.lineMm);
    if (askedMm > middle.x() - 2 && !lines.isEmpty()) {
        middle = {0, 1.5 * style.lineMm};
        lines = {lines.join(u"     "_s)};
    }
    drawing.setStep(1);
    for (const QString &line : std::as_const(lines)) {
        const Font font = fittedFont(line, style.font, style.rowMm - middle.x() - 1);
        drawing.text(line, {middle.x(), centredBaseline(middle.y(), font)}, font, Ink::Working,
                     Align::Left, Show::Key);
        middle.ry() += style.lineMm;
    }
    drawing.setStep(0);
}

/// Whatever its answer takes, so that the room gives nothing away.
double storyRoomMm(const Style &style)
{
    return (style.writesSentences ? 2 : 1.5) * style.lineMm;
}

} // namespace

QSizeF drawn(Drawing &drawing, const Divisibility &task, const Style &style)
{
    const Wording wording = wordingOf(task);
    const double gap = listGapMm(wording, style);
    drawWithGaps(drawing, style.lineMm / 2, wording.text, wording.answers, gap, style);
    const double asked = textWidth(wording.text, style.wordFont()) + gap + 2;
    drawFactorisations(drawing, wording.steps, asked, style);
    return {std::max(style.rowMm, asked - 1e-6),
            (wording.steps.isEmpty() ? 1.2 : 2.2) * style.lineMm};
}

QSizeF drawn(Drawing &drawing, const Story &task, const Style &style)
{
    const double top = drawProse(drawing, 0, task.text, Ink::Text, style);
    const double indent = 2 * style.font.sizeMm;
    const QSizeF working = drawWorking(drawing, {indent, top + 1}, task.working, style);
    double bottom = top + 1 + std::max(working.height(), storyRoomMm(style));
    if (hasPrintedReply(task, style)) {
        drawWithGaps(drawing, bottom + style.lineMm / 2, replyText(task.reply),
                     answerTexts(task.working.back().problem), style.blankMm, style);
        bottom += style.lineMm;
    } else {
        bottom = drawProse(drawing, bottom, replyText(filledReply(task)), Ink::Working, style);
    }
    return {std::max(style.rowMm, indent + working.width()), bottom + 2};
}

bool isWrittenInWords(const Task &task)
{
    return std::holds_alternative<Story>(task) || std::holds_alternative<Divisibility>(task);
}

Transcript transcriptOf(const Task &task, const Style &style, double leftMm, Side side)
{
    const Wording wording = wordingOf(task);
    const auto *story = std::get_if<Story>(&task);
    if (!story) {
        transcript::Paragraphs lines{gapParagraph(
            wording.text, wording.answers, 0.8 * listGapMm(wording, style), style, leftMm, side)};
        if (side == Side::Key && !wording.steps.isEmpty())
            lines.push_back(
                proseParagraph(wording.steps.join(u"     "_s), Ink::Working, style, leftMm));
        return {{lines}};
    }
    transcript::Paragraphs lines{proseParagraph(story->text, Ink::Text, style, leftMm)};
    for (const NumberSentence &sentence :
         side == Side::Key ? story->working : std::vector<NumberSentence>())
        lines.push_back(proseParagraph(sentenceText(sentence), Ink::Working, style,
                                       leftMm + 2 * style.font.sizeMm));
    if (hasPrintedReply(*story, style)) {
        lines.push_back(gapParagraph(replyText(story->reply), wording.answers, style.blankMm, style,
                                     leftMm, side));
        lines.back().aboveMm = side == Side::Sheet ? storyRoomMm(style) : 0;
    } else if (side == Side::Key) {
        lines.push_back(
            proseParagraph(replyText(filledReply(*story)), Ink::Working, style, leftMm));
    }
    return {{lines}};
}

} // namespace ws::arithmetic
