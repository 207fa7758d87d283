#include "core/output/page_painter.h"

#include "core/output/canvas.h"

#include <QGlyphRun>
#include <QPainter>

#include <map>
#include <set>

namespace ws {

namespace {

QPen toQPen(const Pen &pen, const QColor &colour)
{
    QPen result(colour, pen.width, Qt::SolidLine, Qt::FlatCap, Qt::SvgMiterJoin);
    result.setMiterLimit(4);
    if (pen.cap == Cap::Round) {
        result.setCapStyle(Qt::RoundCap);
        result.setJoinStyle(Qt::RoundJoin);
    } else if (pen.cap == Cap::Square) {
        result.setCapStyle(Qt::SquareCap);
    }
    if (!pen.dashes.isEmpty())
        result.setDashPattern({pen.dashes[0] / pen.width, pen.dashes[1] / pen.width});
    return result;
}

/// Such a shape, like a character's strokes, has short whole coordinates that are worth keeping.
bool isInFineUnits(const QTransform &transform)
{
    return scaleOf(transform) < 0.02;
}

bool isAlikeButForPlace(const QTransform &a, const QTransform &b)
{
    return a.m11() == b.m11() && a.m12() == b.m12() && a.m21() == b.m21() && a.m22() == b.m22();
}

/// Whether a larger font gives its shape, so that the painter need not change.
bool isOnlyEnlarged(const Glyph &glyph)
{
    return glyph.reshaping.type() <= QTransform::TxScale
           && glyph.reshaping.m11() == glyph.reshaping.m22();
}

bool canShareRun(const Glyph &a, const Glyph &b)
{
    return a.face == b.face && a.family == b.family && a.reshaping.isIdentity()
           && b.reshaping.isIdentity();
}

class PainterCanvas : public Canvas
{
public:
    PainterCanvas(QPainter &painter, Medium medium)
        : m_painter(painter), m_medium(medium), m_base(painter.transform())
    {
    }

    void shape(const QPainterPath &path, const QTransform &transform, const QColor &colour,
               const std::optional<Pen> &pen) override
    {
        m_textState.reset();
        m_painter.setTransform(transform * m_base);
        m_painter.setBrush(pen ? QBrush() : QBrush(colour));
        if (pen) {
            m_painter.setPen(toQPen(*pen, colour));
        } else if (m_medium == Medium::Document
                   && (isInFineUnits(transform) || !m_seen.insert(&path).second)) {
            // Without a pen the PDF engine bakes the transform into each point, and the repeats
            // of a shape no longer compress: thirteen times the size on a page of traced cells.
            constexpr double hairlineMm = 0.001;
            m_painter.setPen(toQPen({hairlineMm / scaleOf(transform), Cap::Round}, colour));
        } else {
            m_painter.setPen(Qt::NoPen);
        }
        m_painter.drawPath(ownCopy(path));
    }

    void text(const GlyphLine &line, const QTransform &transform, const QColor &colour) override
    {
        if (m_medium == Medium::Pixels) {
            Canvas::text(line, transform, colour);
            return;
        }
        for (auto next = line.glyphs.begin(); next != line.glyphs.end();) {
            const Glyph &first = *next->glyph;
            const double start = next->x;
            const double scale = isOnlyEnlarged(first) ? first.reshaping.m11() : 1;
            const QTransform shaping =
                isOnlyEnlarged(first) ? placement(first.reshaping.map(QPointF())) : first.reshaping;
            const QPointF origin = startText(shaping * placement({start, 0}) * transform, colour);
            QList<quint32> indexes;
            QList<QPointF> positions;
            do {
                indexes.append(next->glyph->index);
                // Whole thousandths of an em are exact enough, and far quicker to write and pack.
                positions.append((origin + QPointF(next->x - start, next->glyph->drop)).toPoint());
                ++next;
            } while (next != line.glyphs.end() && canShareRun(first, *next->glyph));
            QGlyphRun run;
            run.setRawFont(fontOf(first, scale));
            run.setGlyphIndexes(indexes);
            run.setPositions(positions);
            m_painter.drawGlyphRun({}, run);
        }
    }

    void picture(const std::shared_ptr<const Rendition> &rendition,
                 const QTransform &transform) override
    {
        m_textState.reset();
        m_painter.setTransform(transform * m_base);
        m_painter.setRenderHint(QPainter::SmoothPixmapTransform);
        m_painter.setRenderHint(QPainter::LosslessImageRendering, !rendition->isPhoto());
        QImage image = rendition->image();
        const QRectF box = image.rect();
        // The painter samples only four pixels, so in shrinking it would skip thin lines.
        if (const double scale = scaleOf(m_painter.transform());
            m_medium == Medium::Pixels && scale < 1) {
            image = image.scaled((image.size() * scale).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                 Qt::SmoothTransformation);
        }
        m_painter.drawImage(box, image);
    }

private:
    struct TextState
    {
        QTransform transform;
        QTransform inverse;
    };

    /// Where the origin of `transform` lies for the painter. Each change of the painter is spelled
    /// out in a PDF and takes longer than the text, so text that differs only in place makes none.
    QPointF startText(const QTransform &transform, const QColor &colour)
    {
        if (!m_textState)
            m_painter.setBrush(Qt::NoBrush);
        if (!m_textState || m_painter.pen().color() != colour)
            m_painter.setPen(colour);
        if (m_textState && isAlikeButForPlace(m_textState->transform, transform))
            return m_textState->inverse.map(transform.map(QPointF()));
        m_textState = {transform, transform.inverted()};
        m_painter.setTransform(transform * m_base);
        return {};
    }

    const QRawFont &fontOf(const Glyph &glyph, double scale)
    {
        QRawFont &font = m_fonts[{glyph.face, glyph.family, scale}];
        if (!font.isValid()) {
            font = rawFontOf(glyph);
            if (scale != 1)
                font.setPixelSize(qRound(scale * glyphUnitsPerEm));
        }
        return font;
    }

    QPainter &m_painter;
    Medium m_medium;
    QTransform m_base;
    std::map<std::tuple<Face, QString, double>, QRawFont> m_fonts;
    std::optional<TextState> m_textState;
    std::set<const QPainterPath *> m_seen;
};

/// Notes down what a PainterCanvas is to do. Its shapes point into the page.
class RecordingCanvas : public Canvas
{
public:
    explicit RecordingCanvas(Page page) : m_page(std::move(page)) { drawPage(m_page); }

    void replay(PainterCanvas &canvas) const
    {
        for (const auto &mark : m_marks)
            mark(canvas);
    }

    void shape(const QPainterPath &path, const QTransform &transform, const QColor &colour,
               const std::optional<Pen> &pen) override
    {
        m_marks.emplace_back(
            [=, &path](PainterCanvas &to) { to.shape(path, transform, colour, pen); });
    }

    void text(const GlyphLine &line, const QTransform &transform, const QColor &colour) override
    {
        m_marks.emplace_back([=](PainterCanvas &to) { to.text(line, transform, colour); });
    }

    void picture(const std::shared_ptr<const Rendition> &rendition,
                 const QTransform &transform) override
    {
        m_marks.emplace_back([=](PainterCanvas &to) { to.picture(rendition, transform); });
    }

private:
    Page m_page;
    std::vector<std::function<void(PainterCanvas &)>> m_marks;
};

} // namespace

std::function<void(QPainter &)> prepareForPainting(Page page)
{
    return
        [recording = std::make_shared<const RecordingCanvas>(std::move(page))](QPainter &painter) {
            painter.save();
            painter.setRenderHint(QPainter::Antialiasing);
            PainterCanvas canvas(painter, Medium::Document);
            recording->replay(canvas);
            painter.restore();
        };
}

void paintPage(QPainter &painter, const Page &page, Medium medium)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    PainterCanvas(painter, medium).drawPage(page);
    painter.restore();
}

QImage toImage(const Page &page, double pixelsPerMm)
{
    QImage image((page.sizeMm * pixelsPerMm).toSize(), QImage::Format_RGB32);
    image.setDotsPerMeterX(qRound(pixelsPerMm * 1000));
    image.setDotsPerMeterY(qRound(pixelsPerMm * 1000));
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(pixelsPerMm, pixelsPerMm);
    paintPage(painter, page, Medium::Pixels);
    painter.end();
    return image;
}

} // namespace ws
