#include "core/writing/sketch.h"

#include <charconv>

namespace ws::writing {
namespace {

/// A path cannot hold a point, so one is a line far shorter than any pen is wide.
constexpr double pointLength = 0.1;

class SketchReader
{
public:
    explicit SketchReader(std::string_view notation) : m_rest(notation) {}

    Strokes read()
    {
        Strokes strokes(1);
        char command = 0;
        for (skipSpaces(); !m_rest.empty(); skipSpaces()) {
            if (const char next = m_rest.front(); next >= 'A') {
                command = next;
                m_rest.remove_prefix(1);
            }
            if (command == '|')
                strokes.emplaceBack();
            else
                draw(command, strokes.last());
        }
        return strokes;
    }

private:
    void skipSpaces()
    {
        while (m_rest.starts_with(' '))
            m_rest.remove_prefix(1);
    }

    double number()
    {
        skipSpaces();
        int value = 0;
        const auto [end, error] =
            std::from_chars(m_rest.data(), m_rest.data() + m_rest.size(), value);
        Q_ASSERT(error == std::errc());
        m_rest.remove_prefix(end - m_rest.data());
        return value;
    }

    QPointF point()
    {
        const double x = number();
        return {x, -number()};
    }

    QRectF ellipse()
    {
        const QPointF centre = point();
        const QPointF radii = point();
        return QRectF(centre - radii, centre + radii).normalized();
    }

    void draw(char command, QPainterPath &path)
    {
        switch (command) {
        case 'M':
            path.moveTo(point());
            break;
        case 'L':
            path.lineTo(point());
            break;
        case 'Q': {
            const QPointF control = point();
            path.quadTo(control, point());
            break;
        }
        case 'C': {
            const QPointF first = point();
            const QPointF second = point();
            path.cubicTo(first, second, point());
            break;
        }
        case 'A': {
            const QRectF box = ellipse();
            const double from = number();
            if (path.elementCount() == 0)
                path.arcMoveTo(box, from);
            path.arcTo(box, from, number() - from);
            break;
        }
        case 'O': {
            const QRectF box = ellipse();
            path.arcMoveTo(box, 90);
            path.arcTo(box, 90, 360);
            break;
        }
        case 'P':
            path.moveTo(point());
            path.lineTo(path.currentPosition() + QPointF(0, pointLength));
            break;
        default:
            Q_ASSERT(command == 'Z');
            path.closeSubpath();
        }
    }

    std::string_view m_rest;
};

} // namespace

Strokes sketch(std::string_view notation)
{
    return SketchReader(notation).read();
}

Strokes mapped(const Strokes &strokes, const QTransform &transform)
{
    Strokes result;
    result.reserve(strokes.size());
    for (const QPainterPath &stroke : strokes)
        result.append(transform.map(stroke));
    return result;
}

QRectF boundsOf(const Strokes &strokes)
{
    // Uniting rectangles would pass over those without area.
    QPainterPath whole;
    for (const QPainterPath &stroke : strokes)
        whole.addPath(stroke);
    return whole.boundingRect();
}

} // namespace ws::writing
