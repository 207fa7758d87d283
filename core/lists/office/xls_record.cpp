#include "core/lists/office/xls_record.h"

#include <QtEndian>

#include <algorithm>

namespace ws::lists {

XlsRecord::XlsRecord(QByteArrayView stream, qsizetype &position)
{
    constexpr int headSize = 4;
    while (position + headSize <= stream.size()) {
        const auto type = static_cast<Type>(qFromLittleEndian<quint16>(stream.data() + position));
        const qsizetype size = qFromLittleEndian<quint16>(stream.data() + position + 2);
        if (m_pieces.isEmpty())
            m_type = type;
        else if (type != Type::Continue)
            return;
        position += headSize + size;
        if (position <= stream.size())
            m_pieces.append(stream.sliced(position - size, size));
    }
    m_isDamaged = m_pieces.isEmpty() || position > stream.size();
}

bool XlsRecord::atEnd()
{
    while (!m_pieces.isEmpty() && m_pieces.front().isEmpty())
        m_pieces.removeFirst();
    return m_pieces.isEmpty();
}

quint64 XlsRecord::number(int byteCount)
{
    quint64 value = 0;
    for (int i = 0; i < byteCount; ++i) {
        if (!atEnd())
            value |= quint64{static_cast<uchar>(m_pieces.front().front())} << 8 * i;
        skip(1);
    }
    return value;
}

void XlsRecord::skip(qsizetype byteCount)
{
    while (byteCount > 0 && !atEnd()) {
        const qsizetype step = std::min(byteCount, m_pieces.front().size());
        m_pieces.front() = m_pieces.front().sliced(step);
        byteCount -= step;
    }
    m_isDamaged = m_isDamaged || byteCount > 0;
}

QString XlsRecord::text(int lengthBytes)
{
    constexpr quint64 isWide = 1;
    constexpr quint64 hasReadings = 4;
    constexpr quint64 hasFonts = 8;
    const auto length = static_cast<qsizetype>(number(lengthBytes));
    quint64 flags = length == 0 && atEnd() ? 0 : number(1);
    qsizetype trailing = flags & hasFonts ? 4 * word() : 0;
    trailing += flags & hasReadings ? static_cast<qsizetype>(number(4)) : 0;
    QString read;
    while (read.size() < length && !m_isDamaged) {
        // Where a text runs on into the next piece, that says anew how wide its characters are.
        if (m_pieces.isEmpty() || m_pieces.front().isEmpty())
            flags = number(1);
        read += QChar(static_cast<char16_t>(number(flags & isWide ? 2 : 1)));
    }
    skip(trailing);
    return read;
}

} // namespace ws::lists
