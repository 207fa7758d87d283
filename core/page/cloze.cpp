#include "core/page/cloze.h"

#include "core/base/literals.h"
#include "core/page/text.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

namespace ws::cloze {

namespace {

/// Widths of blanks in ems. They are few and far apart, so that a width tells little.
constexpr std::array blankSteps{4.0, 7.0, 11.0, 16.0};
/// A child writes this much wider than the type.
constexpr double handwriting = 1.5;
/// In ems: the side of a circle or a box, and the air on either side of any blank.
constexpr double figureSide = 1.55;
constexpr double blankAir = 0.15;

bool isFigure(Blank::Shape shape)
{
    return shape == Blank::Shape::Circle || shape == Blank::Shape::Box;
}

/// What a blank takes besides the room to write in.
double trimmingMm(Blank::Shape shape, const Font &font)
{
    return 2 * blankAir * font.sizeMm
           + (shape == Blank::Shape::Brackets ? textWidth(u"()"_s, font) : 0);
}

double writtenMm(const Blank &blank, const Font &font)
{
    return handwriting * textWidth(blank.answer, font) + 0.5 * font.sizeMm;
}

/// The spans of each blank. All the short blanks of a question are as wide as its widest.
QList<Spans> spansOfBlanks(const QList<Blank> &blanks, const Font &font, double lineMm)
{
    const double em = font.sizeMm;
    double commonMm = blankSteps.front() * em;
    bool figuresFit = true;
    for (const Blank &blank : blanks) {
        const auto *step = std::ranges::lower_bound(blankSteps, writtenMm(blank, font) / em);
        if (step != blankSteps.end())
            commonMm = std::max(commonMm, *step * em);
        figuresFit = figuresFit && textWidth(blank.answer, font) < 1.3 * em;
    }
    // A mark that follows a blank stays on its line.
    const double longestMm = lineMm - std::min(1.05 * em, lineMm / 4);

    QList<Spans> all;
    for (const Blank &blank : blanks) {
        if (isFigure(blank.shape) && figuresFit) {
            all.append({{blank.answer, blank.shape, font, 0, (figureSide + 2 * blankAir) * em}});
            continue;
        }
        const auto shape = isFigure(blank.shape) ? Blank::Shape::Brackets : blank.shape;
        const double needed = writtenMm(blank, font);
        const double room = longestMm - trimmingMm(shape, font);
        if (needed <= room) {
            const double inner = needed <= commonMm ? std::min(commonMm, room) : room;
            all.append({{blank.answer, shape, font, 0, inner + trimmingMm(shape, font)}});
            continue;
        }
        Spans &lines = all.emplaceBack();
        for (const QString &part : wrapText(blank.answer, font, longestMm / handwriting))
            lines.append({part, Blank::Shape::Line, font, 0, longestMm});
    }
    return all;
}

/// Where a line may end, by the rules of `type`.
QStringList piecesOf(const QString &text, QTextBoundaryFinder::BoundaryType type)
{
    // A blank breaks as a letter does inside a word, and as a Chinese character elsewhere.
    static const QRegularExpression inWord(uR"((?<=[A-Za-z])\x{fffc}|\x{fffc}(?=[A-Za-z]))"_s);
    const QString shadow = QString(text).replace(inWord, u"x"_s).replace(blankMark, u'口');
    QStringList pieces;
    QTextBoundaryFinder finder(type, shadow);
    for (qsizetype start = 0; finder.toNextBoundary() > 0; start = finder.position())
        pieces.append(text.sliced(start, finder.position() - start));
    return pieces;
}

class LineBreaker
{
public:
    LineBreaker(const QString &text, const QList<Blank> &blanks, const Font &font, double widthMm)
        : m_font(font), m_widthMm(widthMm)
    {
        static const QRegularExpression han(uR"([\p{sc=Han}、-】])"_s);
        m_isChinese = text.contains(han);
        // A blank of several lines becomes several blanks.
        const QStringList between = text.split(blankMark);
        m_text = between.first();
        for (qsizetype index = 0; const Spans &spans : spansOfBlanks(blanks, font, widthMm)) {
            m_blanks += spans;
            m_text += QString(spans.size(), blankMark) + between[++index];
        }
    }

    QList<Spans> lines()
    {
        for (const QString &paragraph : m_text.split(u'\n')) {
            for (const QString &word : piecesOf(paragraph, QTextBoundaryFinder::Line)) {
                if (fits(word, m_line.count(blankMark))) {
                    append(word);
                    continue;
                }
                for (const QString &letter : piecesOf(word, QTextBoundaryFinder::Grapheme))
                    append(letter);
            }
            endLine();
        }
        return m_lines;
    }

private:
    /// A mark between two blanks has no Chinese beside it by which the fonts could choose its form.
    Font fontOf(const QString &words) const
    {
        static const QRegularExpression marksAlone(uR"(^[^\p{L}\p{N}]*[“”…—][^\p{L}\p{N}]*$)"_s);
        return {m_font.sizeMm,
                m_isChinese && words.contains(marksAlone) ? FontRole::Chinese : m_font.role};
    }

    /// `skipped` blanks of the open line come before `text`.
    Spans spansOf(QString text, qsizetype skipped = 0) const
    {
        while (!text.isEmpty() && text.back().isSpace())
            text.chop(1);
        Spans spans;
        double left = 0;
        const auto put = [&](Span span) {
            span.leftMm = left;
            left += span.widthMm;
            spans.append(std::move(span));
        };
        const QStringList between = text.split(blankMark);
        for (qsizetype index = 0; index < between.size(); ++index) {
            if (index > 0)
                put(m_blanks[m_blanksDone + skipped + index - 1]);
            if (const QString &words = between[index]; !words.isEmpty()) {
                const Font font = fontOf(words);
                put({words, {}, font, 0, textWidth(words, font)});
            }
        }
        return spans;
    }

    bool fits(const QString &text, qsizetype skipped = 0) const
    {
        const Spans spans = spansOf(text, skipped);
        return spans.isEmpty() || spans.last().leftMm + spans.last().widthMm <= m_widthMm;
    }

    void append(const QString &piece)
    {
        if (!m_line.isEmpty() && !fits(m_line + piece))
            endLine();
        m_line += piece;
    }

    void endLine()
    {
        m_lines.append(spansOf(m_line));
        m_blanksDone += m_line.count(blankMark);
        m_line.clear();
    }

    Font m_font;
    double m_widthMm;
    bool m_isChinese = false;
    QString m_text;
    Spans m_blanks;
    qsizetype m_blanksDone = 0;
    QString m_line;
    QList<Spans> m_lines;
};

void drawBlank(Drawing &drawing, const Span &span, QPointF origin)
{
    const double em = span.font.sizeMm;
    const QPointF left = origin + QPointF(blankAir * em, 0);
    const QPointF right = origin + QPointF(span.widthMm - blankAir * em, 0);
    const QPointF middle = (left + right) / 2;
    const QPointF centre = middle - QPointF(0, centredBaseline(0, span.font));
    const QPointF corner(figureSide * em / 2, figureSide * em / 2);
    const QPointF drop(0, ruleDrop * em);
    switch (*span.shape) {
    case Blank::Shape::Line:
        drawing.line(left + drop, right + drop, Ink::Text, ruleStroke);
        break;
    case Blank::Shape::Brackets:
        drawing.text(u"("_s, left, span.font);
        drawing.text(u")"_s, right, span.font, Ink::Text, Align::Right);
        break;
    case Blank::Shape::Circle:
        drawing.circle(centre, corner.x(), Ink::Text, ruleStroke);
        break;
    case Blank::Shape::Box:
        drawing.rect({centre - corner, centre + corner}, Ink::Text, ruleStroke);
        break;
    }
    const double room = span.widthMm - trimmingMm(*span.shape, span.font) - 0.2 * em;
    Font font = span.font;
    // The Latin font's tick is a root sign.
    if (span.text == u"√" || span.text == u"×")
        font.role = FontRole::Chinese;
    drawAnswer(drawing, span.text, middle, fittedFont(span.text, font, room), Align::Centre);
}

} // namespace

QList<Spans> brokenLines(const QString &text, const QList<Blank> &blanks, const Font &font,
                         double widthMm)
{
    return LineBreaker(text, blanks, font, widthMm).lines();
}

Span marginSpan(const Blank &blank, const Font &font, double mostMm)
{
    // Several letters get a wider place, which does not tell how many they are.
    const double inner = (blank.answer.size() > 2 ? blankSteps[1] : 3) * font.sizeMm;
    return {blank.answer, blank.shape, font, 0,
            std::min(inner + trimmingMm(blank.shape, font), mostMm)};
}

std::vector<transcript::Piece> transcribed(const Span &span, Side side)
{
    using transcript::Gap;
    using transcript::Words;
    if (!span.shape)
        return {Words{span.text, span.font}};
    const Words answer{side == Side::Key ? span.text : QString(), span.font, Ink::Working};
    const double widthMm = span.widthMm - trimmingMm(*span.shape, span.font);
    switch (*span.shape) {
    case Blank::Shape::Line:
        break;
    case Blank::Shape::Brackets:
        return {Words{u"("_s, span.font}, Gap{answer, widthMm, Gap::Edge::None},
                Words{u")"_s, span.font}};
    case Blank::Shape::Circle:
        return {answer.text.isEmpty() ? Words{u"○"_s, {widthMm, FontRole::Chinese}} : answer};
    case Blank::Shape::Box:
        return {Gap{answer, widthMm, Gap::Edge::Box}};
    }
    return {Gap{answer, widthMm}};
}

std::vector<transcript::Piece> unbrokenLine(const QString &text, const QList<Blank> &blanks,
                                            const Font &font, double widthMm, Side side)
{
    const QList<Spans> gaps = spansOfBlanks(blanks, font, widthMm);
    std::vector<transcript::Piece> pieces;
    for (qsizetype index = 0; const QString &words : text.split(blankMark)) {
        pieces.emplace_back(transcript::Words{words, font});
        for (const Span &gap : gaps.value(index++))
            std::ranges::move(transcribed(gap, side), std::back_inserter(pieces));
    }
    return pieces;
}

void drawSpans(Drawing &drawing, const Spans &spans, QPointF origin)
{
    for (const Span &span : spans) {
        const QPointF at = origin + QPointF(span.leftMm, 0);
        if (span.shape)
            drawBlank(drawing, span, at);
        else
            drawing.text(span.text, at, span.font);
    }
}

void drawAnswer(Drawing &drawing, const QString &answer, QPointF anchor, const Font &font,
                Align align)
{
    // Without colour an answer is underlined, which would turn > into ≥ and + into ±.
    static const QRegularExpression sign(uR"([<>＜＞+＋=＝−-])"_s);
    const Ink ink = answer.size() == 1 && answer.contains(sign) ? Ink::Working : Ink::Answer;
    drawing.text(answer, anchor, font, ink, align, Show::Key);
}

} // namespace ws::cloze
