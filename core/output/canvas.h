// What the two renderers share: everything but the making of a mark.
#pragma once

#include "core/page/bitmap.h"
#include "core/page/fonts.h"
#include "core/page/marks.h"

#include <QColor>

namespace ws {

/// A stroke in the units of the shape that it draws.
struct Pen
{
    double width = 0;
    Cap cap = Cap::Flat;
    QList<double> dashes;
};

class Canvas
{
public:
    virtual ~Canvas() = default;

    /// Applies the page's palette and side, and calls the functions below for what is visible.
    void drawPage(const Page &page);

protected:
    /// `path` is filled if there is no pen. It lives as long as the page, so its address tells
    /// when one shape is drawn again.
    virtual void shape(const QPainterPath &path, const QTransform &transform, const QColor &colour,
                       const std::optional<Pen> &pen) = 0;

    /// By default each glyph is a shape.
    virtual void text(const GlyphLine &line, const QTransform &transform, const QColor &colour);

    /// `transform` places its pixels. By default only its frame is drawn.
    virtual void picture(const std::shared_ptr<const Rendition> &rendition,
                         const QTransform &transform);

private:
    void drawPicture(const PathItem &item, const Placing &placing, Palette palette);
    void drawPath(const PathItem &item, const Placing &placing, Palette palette);
    void drawText(const TextItem &item, const Placing &placing, Palette palette);
    void hollow(const QPainterPath &path, const QTransform &transform);
};

/// By how much a transform enlarges, on average.
double scaleOf(const QTransform &transform);

} // namespace ws
