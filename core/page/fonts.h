// The program's own font files. Nothing falls back on the system's choice, which would show a
// child Japanese shapes for Chinese characters.
#pragma once

#include "core/base/result.h"
#include "core/page/drawing.h"

#include <QRawFont>

namespace ws {

enum class Face { Latin, LatinBold, Chinese, ChineseBold, Model, Music };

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
};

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
