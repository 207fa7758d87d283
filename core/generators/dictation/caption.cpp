#include "core/generators/dictation/caption.h"

#include "core/base/tr.h"
#include "core/generators/dictation/clues.h"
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

Phrase phoneticsOf(const Question &question, const Font &font)
{
    if (!question.phonetics)
        return {};
    const lists::Entry &entry = question.entry;
    return {hasHanzi(entry.term) ? entry.phonetics : u"/%1/"_s.arg(entry.phonetics),
            entry.meaning.isEmpty() ? font : smaller(font)};
}

Phrases promptOf(const Question &question, Mode mode, const Font &font)
{
    if (mode == Mode::Listening)
        return {};
    if (question.readOut)
        return {{Tr::tr("(listen)"), smaller(font)}};
    if (question.asked == Asked::Meaning)
        return {{question.entry.term, font}, phoneticsOf(question, font)};
    return {{question.scramble, {font.sizeMm, FontRole::Bold}},
            {question.entry.meaning, font},
            phoneticsOf(question, font)};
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
            m_runs.append({{line, phrase.font, phrase.paint},
                           {left, centredBaseline((m_lineCount - 0.5) * m_lineMm, font)}});
            end = left + width;
            m_widthMm = std::max(m_widthMm, end);
        }
    }
}

void Caption::draw(Drawing &drawing, QPointF topLeft) const
{
    for (const auto &[phrase, origin] : m_runs)
        drawing.text(phrase.text, topLeft + origin, phrase.font, phrase.paint);
}

double lineHeight(const Font &font)
{
    return 1.32 * font.sizeMm;
}

double numberWidth(qsizetype count, const Font &font)
{
    return textWidth(u"%1."_s.arg(count), smaller(font)) + numberGapMm + 0.2;
}

void drawNumber(Drawing &drawing, qsizetype number, double right, double middle, const Font &font)
{
    // Grey sets it apart from a meaning that is itself a number.
    drawing.text(u"%1."_s.arg(number), {right - numberGapMm, centredBaseline(middle, font)},
                 smaller(font), {Ink::Text, Hue::Grey}, Align::Right);
}

} // namespace ws::dictation
