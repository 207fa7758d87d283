#include "core/output/svg_writer.h"

#include "core/output/canvas.h"

#include <array>
#include <charconv>
#include <cmath>
#include <map>

namespace ws {

namespace {

/// The most elements that go into one <path>, before it is cut between subpaths or inside one.
/// QSvgRenderer silently cuts a path short at 32,767.
struct Grain
{
    int between = 20000;
    int inside = 30000;
};

/// The time to paint a path grows with the square of its edges in a row of pixels. Ink is opaque,
/// so long lines are written in pieces. Round ends hide a cut, but dashes would start anew at it.
Grain grainFor(const QPainterPath &path, const std::optional<Pen> &pen)
{
    constexpr int fewElements = 24;
    Grain grain;
    if (pen && path.elementCount() > 8 * fewElements) {
        grain.between = fewElements;
        if (pen->cap == Cap::Round && pen->dashes.isEmpty())
            grain.inside = 2 * fewElements;
    }
    return grain;
}

void appendNumbers(QByteArray &out, std::initializer_list<double> values)
{
    for (const double value : values) {
        std::array<char, 32> digits{};
        // About five digits. Rounding first is much quicker than asking to_chars for a precision.
        const double size = std::abs(value);
        const double scale = size >= 100 ? 1e2 : size >= 1 ? 1e4 : size >= 0.01 ? 1e6 : 1e9;
        const auto end = std::to_chars(digits.data(), digits.data() + digits.size(),
                                       std::rint(value * scale) / scale + 0.0);
        out.append(digits.data(), end.ptr - digits.data()).append(' ');
    }
    out.chop(1);
}

/// The `d` attributes of a path's pieces.
QByteArrayList pathData(const QPainterPath &path, Grain grain)
{
    QByteArrayList parts(1);
    QPointF start;
    QPointF current;
    int count = 0;
    for (int index = 0; index < path.elementCount(); ++index, ++count) {
        const QPainterPath::Element element = path.elementAt(index);
        const bool continuesCurve = element.type == QPainterPath::CurveToDataElement;
        if (element.isMoveTo() && count >= grain.between) {
            count = 0;
            parts.emplace_back();
        } else if (count >= grain.inside && !continuesCurve) {
            count = 0;
            appendNumbers(parts.emplace_back("M"), {current.x(), current.y()});
            start = current;
        }
        QByteArray &data = parts.last();
        data += "MLC "[element.type];
        appendNumbers(data, {element.x, element.y});
        current = element;
        const bool last = index + 1 == path.elementCount() || path.elementAt(index + 1).isMoveTo();
        if (element.isMoveTo())
            start = current;
        else if (last && current == start)
            data += 'Z';
    }
    return parts;
}

QByteArray styleOf(const QPainterPath &path, const QColor &colour, const std::optional<Pen> &pen)
{
    const QByteArray name = colour.name().toLatin1();
    if (!pen) {
        return "fill=\"" + name + "\" fill-rule=\""
               + (path.fillRule() == Qt::WindingFill ? "nonzero\"" : "evenodd\"");
    }
    QByteArray style = R"(fill="none" stroke=")" + name + R"(" stroke-width=")";
    appendNumbers(style, {pen->width});
    if (pen->cap == Cap::Round)
        style += R"(" stroke-linecap="round" stroke-linejoin="round)";
    else if (pen->cap == Cap::Square)
        style += R"(" stroke-linecap="square)";
    if (!pen->dashes.isEmpty())
        appendNumbers(style += R"(" stroke-dasharray=")", {pen->dashes[0], pen->dashes[1]});
    return style + '"';
}

class SvgCanvas : public Canvas
{
public:
    QByteArray document(QSizeF size) const
    {
        const QByteArray width = QByteArray::number(size.width());
        const QByteArray height = QByteArray::number(size.height());
        return R"(<svg xmlns="http://www.w3.org/2000/svg" )"
               R"(xmlns:xlink="http://www.w3.org/1999/xlink" width=")"
               + width + R"(mm" height=")" + height + R"(mm" viewBox="0 0 )" + width + ' ' + height
               + "\">\n<defs>\n" + m_definitions + "</defs>\n<g><path fill=\"#ffffff\" d=\"M0 0H"
               + width + 'V' + height + "H0Z\"/>" + m_body + "</g>\n</svg>\n";
    }

protected:
    void shape(const QPainterPath &path, const QTransform &transform, const QColor &colour,
               const std::optional<Pen> &pen) override
    {
        if (QByteArray style = styleOf(path, colour, pen); style != m_style) {
            m_style = std::move(style);
            m_body += "</g>\n<g " + m_style + ">\n";
        }
        for (const QByteArray &id : define(path, grainFor(path, pen))) {
            m_body += "<use xlink:href=\"#" + id + "\" transform=\"matrix(";
            appendNumbers(m_body, {transform.m11(), transform.m12(), transform.m21(),
                                   transform.m22(), transform.dx(), transform.dy()});
            m_body += ")\"/>\n";
        }
    }

private:
    const QByteArrayList &define(const QPainterPath &path, Grain grain)
    {
        QByteArrayList &ids = m_ids[{&path, grain.between, grain.inside}];
        if (ids.isEmpty()) {
            for (const QByteArray &data : pathData(path, grain)) {
                ids.append('p' + QByteArray::number(m_nextId++));
                m_definitions += "<path id=\"" + ids.last() + "\" d=\"" + data + "\"/>\n";
            }
        }
        return ids;
    }

    std::map<std::tuple<const QPainterPath *, int, int>, QByteArrayList> m_ids;
    int m_nextId = 0;
    QByteArray m_definitions;
    QByteArray m_body;
    QByteArray m_style;
};

} // namespace

QByteArray toSvg(const Page &page)
{
    SvgCanvas canvas;
    canvas.drawPage(page);
    return canvas.document(page.sizeMm);
}

} // namespace ws
