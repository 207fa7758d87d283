#include "core/page/text.h"

#include "core/base/characters.h"
#include "core/base/tr.h"
#include "core/page/fonts.h"
#include "core/page/marks.h"

namespace ws {

double textWidth(const QString &text, const Font &font)
{
    return setText(text, font.role).width * font.sizeMm * font.stretch / glyphUnitsPerEm;
}

QRectF textInk(const QString &text, const Font &font)
{
    QRectF ink;
    for (const auto &[glyph, x] : setText(text, font.role).glyphs)
        ink |= glyph->ink.translated(x, 0);
    return glyphScale(font).mapRect(ink);
}

QPainterPath textOutline(const QString &text, const Font &font)
{
    QPainterPath outline;
    outline.setFillRule(Qt::WindingFill);
    for (const auto &[glyph, x] : setText(text, font.role).glyphs)
        outline.addPath(ownCopy(glyph->outline).translated(x, 0));
    return glyphScale(font).map(outline);
}

double centredBaseline(double middleY, const Font &font)
{
    // Half of Andika's digit height, which is also about the middle of a Chinese character.
    return middleY + 0.355 * font.sizeMm;
}

Font fittedFont(const QString &text, Font font, double widthMm)
{
    const double width = textWidth(text, font);
    if (width > widthMm && width > 0)
        font.sizeMm *= std::max(widthMm, 0.0) / width;
    return font;
}

QStringList wrapText(const QString &text, const Font &font, double widthMm)
{
    const auto fits = [&](const QString &s) { return textWidth(s.trimmed(), font) <= widthMm; };
    QStringList lines;
    for (const QString &paragraph : text.split(u'\n')) {
        QString line;
        const auto append = [&](const QString &piece) {
            if (!line.trimmed().isEmpty() && !fits(line + piece))
                lines.append(std::exchange(line, {}).trimmed());
            line += piece;
        };
        for (const QString &word : splitAt(QTextBoundaryFinder::Line, paragraph)) {
            if (fits(word))
                append(word);
            else
                std::ranges::for_each(graphemesOf(word), append);
        }
        lines.append(line.trimmed());
    }
    return lines;
}

QStringList wrapEvenly(const QString &text, const Font &font, double widthMm)
{
    QStringList lines = wrapText(text, font, widthMm);
    while (lines.size() > 1 && widthMm > font.sizeMm) {
        widthMm *= 0.95;
        const QStringList narrower = wrapText(text, font, widthMm);
        if (narrower.size() > lines.size())
            break;
        lines = narrower;
    }
    return lines;
}

QStringList missingCharacters(const QString &text, FontRole role)
{
    QStringList missing;
    for (const char32_t character : setText(text, role).missing.toUcs4())
        missing.append(QString::fromUcs4(&character, 1));
    missing.removeDuplicates();
    return missing;
}

bool isInOwnFonts(const QString &text)
{
    const GlyphLine line = setText(text, FontRole::Text);
    return line.missing.isEmpty()
           && std::ranges::none_of(line.glyphs, [](const PlacedGlyph &placed) {
                  return placed.glyph->face == Face::Installed;
              });
}

QStringList missingCharacterWarnings(const QString &text, FontRole role)
{
    const QStringList missing = missingCharacters(text, role);
    if (missing.isEmpty())
        return {};
    return {
        Tr::tr("No font has these characters, so they are left blank: %1").arg(missing.join(u' '))};
}

} // namespace ws
