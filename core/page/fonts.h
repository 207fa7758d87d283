// The program's own font files. The system's choice would show a child Japanese shapes for Chinese
// characters, so an installed font gives only the letters that these lack.
#pragma once

#include "core/base/result.h"
#include "core/page/drawing.h"

#include <QRawFont>

namespace ws {

enum class Face { Latin, LatinBold, Chinese, ChineseBold, Model, Music, Installed };

/// Glyphs are measured unhinted at this size, and scaled.
constexpr double glyphUnitsPerEm = 1000;

/// Finds and registers the fonts. Call it on the main thread, before any text is measured.
Status loadFonts();

/// For use on the calling thread only, and not past its end.
QRawFont rawFont(Face face);

QString familyName(Face face);

struct Glyph
{
    Face face = Face::Latin;
    quint32 index = 0; ///< 0 if the face lacks the character.
    double advance = 0;
    QPainterPath outline;
    QRectF ink;
    QString family;  ///< Of an installed font.
    double drop = 0; ///< Below the baseline, as a vowel sign may lie. The outline has it already.
    QTransform reshaping; ///< From the font's own shape. The outline has this too.
};

/// As rawFont().
QRawFont rawFontOf(const Glyph &glyph);

struct PlacedGlyph
{
    const Glyph *glyph = nullptr; ///< Lives as long as the program.
    double x = 0;
};

/// A line of text in glyph units.
struct GlyphLine
{
    std::vector<PlacedGlyph> glyphs;
    double width = 0;
    QString missing; ///< The characters left as gaps.
};

GlyphLine setText(const QString &text, FontRole role);

/// From glyph units to millimetres.
inline QTransform glyphScale(const Font &font)
{
    const double scale = font.sizeMm / glyphUnitsPerEm;
    return QTransform::fromScale(scale * font.stretch, scale);
}

} // namespace ws
