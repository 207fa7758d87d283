#include "core/output/svg_writer.h"

#include "core/output/canvas.h"

#include <cmath>
#include <map>
#include <string>
#include <vector>

namespace ws {

namespace {

/// The most elements that go into one <path>, before it is cut between subpaths or inside one.
/// QSvgRenderer silently cuts a path short at 32,767.
struct Grain
{
    int between = 20000;
    int inside = 30000;
    int fineness = 1; ///< How many times more exactly than usual its points are written.

    auto operator<=>(const Grain &) const = default;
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
    // Rounding many short steps alters a line's length, and its dashes would drift.
    if (pen && !pen->dashes.isEmpty())
        grain.fineness = 100;
    return grain;
}

/// The power of ten whose parts keep numbers up to `size` true to a ten-thousandth of it.
qint64 partsFor(double size)
{
    qint64 parts = 1;
    while (size * parts < 5000 && parts < 1'000'000'000)
        parts *= 10;
    return parts;
}

/// Whole numbers are several times quicker to write than doubles, and a page has 50,000 of them.
void appendNumber(std::string &out, double value, qint64 parts)
{
    const qint64 count = std::llrint(std::abs(value) * parts);
    if (value < 0 && count > 0)
        out += '-';
    out += std::to_string(count / parts);
    if (count % parts > 0) {
        // The added 1 keeps the leading zeros, and the point takes its place.
        std::string decimals = std::to_string(parts + count % parts);
        decimals[0] = '.';
        out.append(decimals, 0, decimals.find_last_not_of('0') + 1);
    }
}

void appendNumbers(std::string &out, std::initializer_list<double> values)
{
    for (const double value : values) {
        appendNumber(out, value, partsFor(std::abs(value)));
        out += ' ';
    }
    out.pop_back();
}

/// The `d` attributes of a path's pieces.
std::vector<std::string> pathData(const QPainterPath &path, Grain grain)
{
    const QRectF box = path.controlPointRect();
    const qint64 parts =
        grain.fineness * partsFor(std::max({-box.left(), box.right(), -box.top(), box.bottom()}));
    const auto appendPoint = [parts](std::string &out, QPointF point) {
        appendNumber(out, point.x(), parts);
        appendNumber(out += ' ', point.y(), parts);
    };
    std::vector<std::string> pieces(1);
    QPointF start;
    QPointF current;
    int count = 0;
    for (int index = 0; index < path.elementCount(); ++index, ++count) {
        const QPainterPath::Element element = path.elementAt(index);
        const bool continuesCurve = element.type == QPainterPath::CurveToDataElement;
        if (element.isMoveTo() && count >= grain.between) {
            count = 0;
            pieces.emplace_back();
        } else if (count >= grain.inside && !continuesCurve) {
            count = 0;
            appendPoint(pieces.emplace_back("M"), current);
            start = current;
        }
        std::string &data = pieces.back();
        data += "MLC "[element.type];
        appendPoint(data, element);
        current = element;
        const bool last = index + 1 == path.elementCount() || path.elementAt(index + 1).isMoveTo();
        if (element.isMoveTo())
            start = current;
        else if (last && current == start)
            data += 'Z';
    }
    return pieces;
}

std::string styleOf(const QPainterPath &path, const QColor &colour, const std::optional<Pen> &pen)
{
    const std::string name = colour.name().toStdString();
    if (!pen) {
        return "fill=\"" + name + "\" fill-rule=\""
               + (path.fillRule() == Qt::WindingFill ? "nonzero\"" : "evenodd\"");
    }
    std::string style = R"(fill="none" stroke=")" + name + R"(" stroke-width=")";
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
    std::string document(QSizeF size) const
    {
        const std::string width = QByteArray::number(size.width()).toStdString();
        const std::string height = QByteArray::number(size.height()).toStdString();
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
        if (std::string style = styleOf(path, colour, pen); style != m_style) {
            m_style = std::move(style);
            m_body += "</g>\n<g " + m_style + ">\n";
        }
        for (const std::string &id : define(path, grainFor(path, pen)))
            use(id, transform);
    }

    void picture(const std::shared_ptr<const Rendition> &rendition,
                 const QTransform &transform) override
    {
        std::string &id = m_pictureIds[rendition];
        if (id.empty()) {
            const QSize size = rendition->image().size();
            id = 'p' + std::to_string(m_nextId++);
            m_definitions += "<image id=\"" + id + "\" width=\"" + std::to_string(size.width())
                             + "\" height=\"" + std::to_string(size.height()) + "\" xlink:href=\""
                             + rendition->dataUrl().toStdString() + "\"/>\n";
        }
        use(id, transform);
    }

private:
    void use(const std::string &id, const QTransform &transform)
    {
        m_body += "<use xlink:href=\"#" + id + "\" transform=\"matrix(";
        appendNumbers(m_body, {transform.m11(), transform.m12(), transform.m21(), transform.m22(),
                               transform.dx(), transform.dy()});
        m_body += ")\"/>\n";
    }

    const std::vector<std::string> &define(const QPainterPath &path, Grain grain)
    {
        std::vector<std::string> &ids = m_ids[{&path, grain}];
        if (ids.empty()) {
            for (const std::string &data : pathData(path, grain)) {
                ids.push_back('p' + std::to_string(m_nextId++));
                m_definitions += "<path id=\"" + ids.back() + "\" d=\"" + data + "\"/>\n";
            }
        }
        return ids;
    }

    std::map<std::pair<const QPainterPath *, Grain>, std::vector<std::string>> m_ids;
    std::map<std::shared_ptr<const Rendition>, std::string> m_pictureIds;
    int m_nextId = 0;
    std::string m_definitions;
    std::string m_body;
    std::string m_style;
};

} // namespace

QByteArray toSvg(const Page &page)
{
    SvgCanvas canvas;
    canvas.drawPage(page);
    return QByteArray::fromStdString(canvas.document(page.sizeMm));
}

} // namespace ws
