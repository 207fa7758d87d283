#include "core/generators/dictation/set/blank.h"

#include "core/base/characters.h"
#include "core/generators/dictation/set/caption.h"
#include "core/page/text.h"
#include "core/writing/ruling.h"

#include <algorithm>
#include <utility>

namespace ws::dictation {
namespace {

/// Between the end of the lines and the first or last letter.
constexpr double indentMm = 2;

/// Unlike Ink::Answer it is not dashed on a duplicator, where small dashed letters are hard to
/// read.
const writing::Pen &keyPen()
{
    static const writing::Pen pen{Ink::Working};
    return pen;
}

bool isLettered(const QuizItem &item)
{
    return !item.asksMeaning() && !hasHanzi(item.answer());
}

/// A wide letter that is never kerned sets the width of a gap, which must not tell an i from an m.
QChar gapLetter(const QuizItem &item)
{
    return isLettered(item) ? u'M' : u'—';
}

writing::Pen tracePen(Dash dash, const writing::Hand &hand)
{
    if (dash != Dash::Solid)
        return {{Ink::Text, Hue::Grey}, dash};
    Paint pale(Ink::Trace);
    pale.depth = 0.32;
    return {pale, dash, 1.25 * writing::naturalWeight(hand.bandMm)};
}

} // namespace

WritingLines::WritingLines(const Settings &settings, bool lettered)
    : m_bandMm(settings.bandMm),
      m_ruling(isBanded(settings.ruling) && !lettered ? Ruling::Line : settings.ruling),
      m_alphabet(settings.hand), m_hue(settings.hue), m_lettered(lettered)
{
}

double WritingLines::pitchMm() const
{
    return lineMm() + (isBanded(m_ruling) ? 0.7 * m_bandMm : 0);
}

double WritingLines::heightMm(int lines) const
{
    const double tails = m_lettered && !isBanded(m_ruling) ? hand().bandMm : 0;
    return (lines - 1) * pitchMm() + lineMm() + tails;
}

int WritingLines::linesWithin(double heightMm) const
{
    return 1 + static_cast<int>((heightMm - lineMm()) / pitchMm() + 1e-6);
}

double WritingLines::baseline(int index) const
{
    if (isBanded(m_ruling))
        return index * pitchMm() + 2 * m_bandMm;
    return index * pitchMm() + (m_lettered ? 2.9 : 2.4) * m_bandMm;
}

writing::Hand WritingLines::hand() const
{
    if (isBanded(m_ruling))
        return {m_bandMm, m_alphabet, 1,
                m_ruling == Ruling::ThreeLines ? writing::Lines::Three : writing::Lines::Four};
    return {(m_lettered ? 0.85 : 1.15) * m_bandMm, m_alphabet};
}

void WritingLines::draw(Drawing &drawing, QPointF topLeft, double widthMm, int lines) const
{
    for (int index = 0; index < lines; ++index) {
        const QPointF top = topLeft + QPointF(0, index * pitchMm());
        if (isBanded(m_ruling)) {
            drawing.place(writing::letterLines(hand().lines, widthMm, m_bandMm, m_hue), top);
        } else if (m_ruling == Ruling::Line) {
            const QPointF left = top + QPointF(0, lineMm());
            drawing.line(left, left + QPointF(widthMm, 0), {Ink::Rule, m_hue}, {0.25});
        }
    }
}

Blank::Blank(const QuizItem &item, const Settings &settings)
    : m_item(item), m_traced(isTraced(item.mode)), m_traceDash(settings.traceDash),
      m_lines(settings, isLettered(item)), m_font(printFont(settings))
{
    QStringList letters = graphemesOf(item.answer());
    for (const int place : item.missing)
        letters[place] = gapLetter(item);
    m_text = letters.join(QString());

    if (item.asksMeaning()) {
        m_roominess = 1.5;
        m_naturalWidthMm = textWidth(m_text, m_font);
    } else {
        m_roominess = m_traced || !item.missing.isEmpty() ? 1 : 1.25;
        m_naturalWidthMm = writing::letteringWidth(m_text, m_lines.hand());
    }
    m_naturalWidthMm = m_naturalWidthMm * m_roominess + 2 * indentMm;
}

QStringList Blank::wrapped(double widthMm) const
{
    if (m_naturalWidthMm <= widthMm)
        return {m_text};
    const double room = (widthMm - 2 * indentMm) / m_roominess;
    return m_item.asksMeaning() ? wrapText(m_text, m_font, room)
                                : writing::wrapLettering(m_text, m_lines.hand(), room);
}

bool Blank::copiesFitBeside(double widthMm) const
{
    return 3 * (m_naturalWidthMm + indentMm) <= widthMm;
}

int Blank::lineCount(const QStringList &texts, double widthMm) const
{
    const int count = static_cast<int>(texts.size());
    if (!m_traced || copiesFitBeside(widthMm))
        return count;
    // The model and its trace share a line if they can; the last lines are for a free copy.
    return 2 * (m_naturalWidthMm + indentMm) <= widthMm ? 2 : 3 * count;
}

double Blank::heightMm(double widthMm) const
{
    return m_lines.heightMm(lineCount(wrapped(widthMm), widthMm));
}

void Blank::draw(Drawing &drawing, QPointF topLeft, double widthMm) const
{
    const QStringList texts = wrapped(widthMm);
    Drawing blank;
    m_lines.draw(blank, {}, widthMm, lineCount(texts, widthMm));
    if (m_traced)
        writeModels(blank, texts, widthMm);
    else if (m_item.missing.isEmpty())
        writeAnswer(blank, texts);
    else
        writeWithGaps(blank, texts);
    drawing.place(std::move(blank), topLeft);
}

void Blank::writeAnswer(Drawing &drawing, const QStringList &texts) const
{
    const writing::Hand hand = m_lines.hand();
    for (int index = 0; index < texts.size(); ++index) {
        QPointF start(indentMm, m_lines.baseline(index));
        QString text = texts[index];
        if (m_item.asksMeaning()) {
            drawing.text(text, start, m_font, Ink::Working, Align::Left, Show::Key);
            continue;
        }
        if (index == 0) {
            const QString given = graphemesOf(text).mid(0, m_item.givenLetters()).join(QString());
            start.rx() += writing::write(drawing, given, start, hand);
            text.remove(0, given.size());
        }
        writing::write(drawing, text, start, hand, keyPen(), Align::Left, Show::Key);
    }
}

void Blank::writeWithGaps(Drawing &drawing, const QStringList &texts) const
{
    const writing::Hand hand = m_lines.hand();
    const double gap = writing::letteringWidth(gapLetter(m_item), hand);
    const QStringList letters = graphemesOf(m_item.answer());
    int place = 0;
    for (int index = 0; index < texts.size(); ++index) {
        // Wrapping drops the space at which it breaks.
        while (place < letters.size() && letters[place].trimmed().isEmpty())
            ++place;
        QPointF pen(indentMm, m_lines.baseline(index));
        QString given;
        const qsizetype end = std::min(place + graphemesOf(texts[index]).size(), letters.size());
        for (; place < end; ++place) {
            if (!m_item.missing.contains(place)) {
                given += letters[place];
                continue;
            }
            pen.rx() += writing::write(drawing, std::exchange(given, {}), pen, hand);
            const QPointF under = pen + QPointF(0, 0.2 * hand.bandMm);
            drawing.line(under + QPointF(0.1 * gap, 0), under + QPointF(0.9 * gap, 0), Ink::Text,
                         {0.35});
            writing::write(drawing, letters[place], pen + QPointF(gap / 2, 0),
                           writing::condensed(letters[place], hand, gap), keyPen(), Align::Centre,
                           Show::Key);
            pen.rx() += gap;
        }
        writing::write(drawing, given, pen, hand);
    }
}

void Blank::writeModels(Drawing &drawing, const QStringList &texts, double widthMm) const
{
    const writing::Hand hand = m_lines.hand();
    const writing::Pen trace = tracePen(isLettered(m_item) ? m_traceDash : Dash::Solid, hand);
    // Up to three traces follow the model, and a third or more of the line stays empty.
    const double pitch = m_naturalWidthMm + indentMm;
    const int copies = static_cast<int>(widthMm / pitch);
    const int beside = copies < 2 ? 0 : std::clamp(copies * 3 / 5 - 1, 1, 3);
    for (int index = 0; index < texts.size(); ++index) {
        const QPointF start(indentMm, m_lines.baseline(index));
        writing::write(drawing, texts[index], start, hand);
        for (int copy = 1; copy <= beside; ++copy)
            writing::write(drawing, texts[index], start + QPointF(copy * pitch, 0), hand, trace);
        if (beside == 0) {
            const double below = m_lines.baseline(index + static_cast<int>(texts.size()));
            writing::write(drawing, texts[index], {indentMm, below}, hand, trace);
        }
    }
}

transcript::Paragraph Blank::paragraph(Side side, QPointF topLeft, double widthMm) const
{
    if (side == Side::Key && !m_traced) {
        const transcript::Words answer{m_item.answer(), m_font, Ink::Answer};
        const double lineMm = 1.4 * m_font.sizeMm;
        return {{answer},
                lineMm,
                topLeft.x(),
                topLeft.y() + std::max(0.0, m_lines.lineMm() - lineMm) / 2};
    }
    constexpr double haloMm = 0.2;
    Drawing lines;
    draw(lines, {0, haloMm}, widthMm);
    const QRectF box(0, 0, widthMm, heightMm(widthMm) + 2 * haloMm);
    return {{transcript::Inset{share(std::move(lines)), box}},
            0,
            topLeft.x(),
            std::max(0.0, topLeft.y() - haloMm)};
}

} // namespace ws::dictation
