#include "core/output/canvas.h"

#include "core/page/palette.h"

#include <cmath>

namespace ws {

namespace {

constexpr double hollowLineMm = 0.2;

/// In glyph units.
constexpr double emphasisWidth = 35;
constexpr double underlineDrop = 130;
constexpr double underlineWidth = 55;

const QPainterPath &unitSquare()
{
    static const QPainterPath square = [] {
        QPainterPath path;
        path.addRect(0, 0, 1, 1);
        return path;
    }();
    return square;
}

QTransform movedBy(QTransform transform, double x, double y = 0)
{
    return transform.translate(x, y);
}

} // namespace

double scaleOf(const QTransform &transform)
{
    return std::sqrt(std::abs(transform.determinant()));
}

void Canvas::drawPage(const Page &page)
{
    forEachMark(
        page.drawing, page.side,
        {[&](const PathItem &item, const Placing &at) { drawPath(item, at, page.palette); },
         [&](const TextItem &item, const Placing &at) { drawText(item, at, page.palette); }});
}

void Canvas::text(const GlyphLine &line, const QTransform &transform, const QColor &colour)
{
    for (const auto &[glyph, x] : line.glyphs) {
        if (!glyph->outline.isEmpty())
            shape(glyph->outline, movedBy(transform, x), colour, std::nullopt);
    }
}

void Canvas::picture(const std::shared_ptr<const Rendition> &rendition, const QTransform &transform)
{
    const QSize size = rendition->image().size();
    hollow(unitSquare(), QTransform::fromScale(size.width(), size.height()) * transform);
}

void Canvas::drawPicture(const PathItem &item, const Placing &placing, Palette palette)
{
    const QRectF box = ownCopy(item.path).boundingRect();
    const auto rendition =
        item.bitmap->rendition(palette, box.width() * scaleOf(placing.transform));
    const QSize size = rendition->image().size();
    if (box.isEmpty() || size.isEmpty())
        return;
    picture(rendition,
            QTransform::fromScale(box.width() / size.width(), box.height() / size.height())
                * placement(box.topLeft()) * placing.transform);
}

void Canvas::drawPath(const PathItem &item, const Placing &placing, Palette palette)
{
    if (scaleOf(placing.transform) <= 0)
        return;
    if (item.bitmap) {
        drawPicture(item, placing, palette);
        return;
    }
    const Look look = lookOf(item.paint, item.stroke, palette);
    if (look.treatment == Treatment::Hollow) {
        hollow(item.path, placing.transform);
        return;
    }
    std::optional<Pen> pen;
    if (look.stroke) {
        const double unitsPerMm = placing.strokeScale / scaleOf(placing.transform);
        pen =
            Pen{look.stroke->widthMm * unitsPerMm, capOf(*look.stroke), dashPattern(*look.stroke)};
        for (double &length : pen->dashes)
            length *= unitsPerMm;
        if (palette == Palette::Duplicator)
            pen->width = std::max(pen->width, hollowLineMm / scaleOf(placing.transform));
    }
    shape(item.path, placing.transform, look.colour, pen);
}

void Canvas::drawText(const TextItem &item, const Placing &placing, Palette palette)
{
    const Look look = lookOf(item.paint, std::nullopt, palette);
    const GlyphLine line = setText(item.text, item.font.role);
    const QTransform transform = glyphScale(item.font) * placement(item.origin) * placing.transform;
    if (scaleOf(transform) <= 0)
        return;
    if (look.treatment != Treatment::Hollow)
        text(line, transform, look.colour);
    if (look.treatment == Treatment::None)
        return;

    for (const auto &[glyph, x] : line.glyphs) {
        if (glyph->outline.isEmpty())
            continue;
        if (look.treatment == Treatment::Hollow)
            hollow(glyph->outline, movedBy(transform, x));
        else
            shape(glyph->outline, movedBy(transform, x), look.colour,
                  Pen{emphasisWidth, Cap::Round});
    }
    if (look.treatment == Treatment::Emphasis && line.width > 0) {
        shape(unitSquare(), movedBy(transform, 0, underlineDrop).scale(line.width, underlineWidth),
              look.colour, std::nullopt);
    }
}

void Canvas::hollow(const QPainterPath &path, const QTransform &transform)
{
    // The white fill hides the inner half of the line, and contours that overlap inside the shape.
    const double width = 2 * hollowLineMm / scaleOf(transform);
    shape(path, transform, Qt::black, Pen{width, Cap::Round});
    shape(path, transform, Qt::white, std::nullopt);
}

} // namespace ws
