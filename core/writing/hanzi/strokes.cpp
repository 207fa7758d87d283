// Reads the file that resources/data/hanzi/pack_strokes.py describes.
#include "core/writing/hanzi/strokes.h"

#include "core/base/literals.h"
#include "core/writing/hanzi/basic_strokes.h"

#include <QTransform>
#include <QtEndian>

#include <algorithm>

namespace ws::hanzi {
namespace {

constexpr size_t headerBytes = 8;
constexpr size_t indexEntryBytes = 8;

/// Takes values off the front of some bytes. Past their end it gives zeros.
class ByteReader
{
public:
    explicit ByteReader(std::string_view bytes, size_t start = 0) : m_rest(bytes) { take(start); }

    std::string_view take(size_t count)
    {
        const std::string_view taken = m_rest.substr(0, count);
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    template <typename Integer>
    Integer number()
    {
        const std::string_view bytes = take(sizeof(Integer));
        return bytes.size() == sizeof(Integer) ? qFromLittleEndian<Integer>(&bytes.front()) : 0;
    }

    QPointF point()
    {
        constexpr double topOfBox = 900;
        const double x = number<qint16>();
        const double y = topOfBox - number<qint16>();
        return QPointF(x, y) * (boxSize / 1024.0);
    }

    bool atEnd() const { return m_rest.empty(); }

private:
    std::string_view m_rest;
};

bool runsClockwise(const QPainterPath &path)
{
    double area = 0;
    for (int i = 1; i < path.elementCount(); ++i) {
        const QPointF from = path.elementAt(i - 1);
        const QPointF to = path.elementAt(i);
        area += from.x() * to.y() - to.x() * from.y();
    }
    return area > 0;
}

QPainterPath readOutline(ByteReader &reader, std::string_view commands)
{
    QPainterPath path;
    for (const char command : commands) {
        if (command == 'Z') {
            path.closeSubpath();
        } else if (const QPointF first = reader.point(); command == 'M') {
            path.moveTo(first);
        } else if (command == 'L') {
            path.lineTo(first);
        } else if (const QPointF second = reader.point(); command == 'Q') {
            path.quadTo(first, second);
        } else {
            path.cubicTo(first, second, reader.point());
        }
    }
    return runsClockwise(path) ? path : path.toReversed();
}

BrushStroke readStroke(ByteReader &reader)
{
    const auto commandCount = reader.number<quint16>();
    const int pointCount = reader.number<quint16>();
    BrushStroke stroke{readOutline(reader, reader.take(commandCount))};
    for (int i = 0; i < pointCount; ++i)
        stroke.centreLine.append(reader.point());
    return stroke;
}

} // namespace

Result<StrokeData> StrokeData::open()
{
    const QString name = u"hanzi/strokes.bin"_s;
    const auto file = MappedFile::open(name);
    if (!file)
        return file.error();
    ByteReader reader(file->bytes());
    if (reader.take(4) != "WSS1")
        return damagedDataFile(name);
    // A file that was cut short lacks the last record.
    reader.take(reader.number<quint32>() * indexEntryBytes - sizeof(quint32));
    if (reader.atEnd() || reader.number<quint32>() >= file->bytes().size())
        return damagedDataFile(name);
    return StrokeData(*file);
}

Result<const StrokeData *> StrokeData::instance()
{
    static const Result<StrokeData> data = open();
    if (!data)
        return data.error();
    return &*data;
}

std::string_view StrokeData::record(char32_t character) const
{
    const std::string_view bytes = m_file.bytes();
    size_t low = 0;
    size_t high = ByteReader(bytes, 4).number<quint32>();
    while (low < high) {
        const size_t middle = (low + high) / 2;
        ByteReader entry(bytes, headerBytes + middle * indexEntryBytes);
        const auto code = entry.number<quint32>();
        if (code == character)
            return ByteReader(bytes, entry.number<quint32>()).take(bytes.size());
        if (code < character)
            low = middle + 1;
        else
            high = middle;
    }
    return {};
}

int StrokeData::strokeCount(char32_t character) const
{
    return findBasicStroke(character) ? 1 : ByteReader(record(character)).number<quint8>();
}

QList<BrushStroke> StrokeData::strokes(char32_t character) const
{
    if (const auto basic = findBasicStroke(character)) {
        const BrushStroke stroke = strokes(basic->source).value(basic->number - 1);
        // A stroke cut from inside a character would be too small to trace.
        const QRectF box = stroke.outline.boundingRect();
        const double scale =
            std::clamp(0.4 * boxSize / std::max(box.width(), box.height()), 1.0, 1.5);
        const QPoint shift = (QPointF(boxSize, boxSize) / 2 - scale * box.center()).toPoint();
        const QTransform centred(scale, 0, 0, scale, shift.x(), shift.y());
        return {{centred.map(stroke.outline), centred.map(stroke.centreLine)}};
    }
    ByteReader reader(record(character));
    QList<BrushStroke> all(reader.number<quint8>());
    for (BrushStroke &stroke : all)
        stroke = readStroke(reader);
    return all;
}

} // namespace ws::hanzi
