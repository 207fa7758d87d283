#include "core/generators/dictation/set/caption.h"

#include "core/base/characters.h"
#include "core/base/tr.h"
#include "core/page/text.h"

#include <algorithm>

namespace ws::dictation {
namespace {

constexpr double numberGapMm = 1.5;

Font smaller(Font font)
{
    font.sizeMm *= 0.85;
    return font;
}

} // namespace

Font printFont(const Settings &settings)
{
    return {2.1 + 0.65 * settings.bandMm};
}

Font readingFont(const Settings &settings)
{
    return {1.2 * printFont(settings).sizeMm};
}

Phrase phoneticsOf(const QuizItem &item, const Font &font)
{
    if (!item.showsPhonetics())
        return {};
    const lists::Entry &entry = item.entry;
    return {hasHanzi(entry.term) ? entry.phonetics : u"/%1/"_s.arg(entry.phonetics),
            lacksMeaning(entry) ? font : smaller(font)};
}

Phrases promptOf(const QuizItem &item, const Font &font)
{
    if (item.mode == Mode::Listening)
        return {};
    if (item.isReadOut())
        return {{Tr::tr("(listen)"), smaller(font)}};
    if (item.asksMeaning())
        return {{item.entry.term, font}, phoneticsOf(item, font)};
    return {{item.scramble, {font.sizeMm, FontRole::Bold}},
            {item.showsMeaning() ? item.shownMeaning() : QString(), font},
            phoneticsOf(item, font)};
}

Caption::Caption(const Phrases &phrases, const Font &font, double widthMm)
    : m_lineMm(lineHeight(font))
{
    const double gap = 0.6 * font.sizeMm;
    double end = 0;
    for (const Phrase &phrase : phrases) {
        if (phrase.text.isEmpty())
            continue;
        const QStringList lines = wrapText(phrase.text, phrase.font, widthMm);
        for (const QString &line : lines) {
            const double width = textWidth(line, phrase.font);
            const bool follows =
                m_lineCount > 0 && lines.size() == 1 && end + gap + width <= widthMm;
            const double left = follows ? end + gap : 0;
            m_lineCount += follows ? 0 : 1;
            m_pieces.append({{line, phrase.font, phrase.paint},
                             {left, centredBaseline((m_lineCount - 0.5) * m_lineMm, font)}});
            end = left + width;
            m_widthMm = std::max(m_widthMm, end);
        }
    }
}

Caption::Caption(std::shared_ptr<const Drawing> picture, double sideMm)
    : m_picture(std::move(picture)), m_lineCount(1), m_lineMm(sideMm), m_widthMm(sideMm)
{
}

void Caption::draw(Drawing &drawing, QPointF topLeft) const
{
    if (m_picture)
        drawing.place(m_picture, placement(topLeft + QPointF(m_lineMm, m_lineMm) / 2, m_lineMm));
    for (const auto &[phrase, origin] : m_pieces)
        drawing.text(phrase.text, topLeft + origin, phrase.font, phrase.paint);
}

transcript::Paragraph Caption::inset(QPointF topLeft) const
{
    Drawing drawing;
    draw(drawing, {});
    return {{transcript::Inset{share(std::move(drawing)), {0, 0, m_widthMm, heightMm()}}},
            0,
            topLeft.x(),
            std::max(0.0, topLeft.y())};
}

transcript::Paragraph paragraphOf(const Phrases &phrases, const Font &font, QPointF topLeft)
{
    transcript::Paragraph paragraph{{}, lineHeight(font), topLeft.x(), std::max(0.0, topLeft.y())};
    for (const Phrase &phrase : phrases) {
        if (phrase.text.isEmpty())
            continue;
        if (!paragraph.pieces.empty())
            paragraph.pieces.emplace_back(Phrase{u" "_s, font});
        paragraph.pieces.emplace_back(phrase);
    }
    return paragraph;
}

void drawFrame(Drawing &drawing, const QRectF &box, Ink ink, Show show)
{
    QPainterPath frame;
    frame.addRoundedRect(box, 3, 3);
    drawing.stroke(frame, ink, {0.3}, show);
}

double lineHeight(const Font &font)
{
    return 1.32 * font.sizeMm;
}

double numberWidth(qsizetype count, const Font &font)
{
    return numberingFor(font).widthMm(count) + numberGapMm + 0.2;
}

Numbering numberingFor(const Font &font)
{
    // Grey sets it apart from a meaning that is itself a number.
    return {u"%1."_s, smaller(font), Align::Right, {Ink::Text, Hue::Grey}};
}

QPointF numberPlace(double right, double middle, const Font &font)
{
    return {right - numberGapMm, centredBaseline(middle, font)};
}

} // namespace ws::dictation
