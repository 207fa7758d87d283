#include "core/output/pdf_file.h"

#include <QList>

namespace ws {

namespace {

constexpr QByteArrayView tableMarker = "startxref";

/// The number that follows the last `key`.
qsizetype numberAfter(const QByteArray &pdf, QByteArrayView key)
{
    return pdf.mid(pdf.lastIndexOf(key) + key.size(), 24)
        .simplified()
        .split(' ')
        .first()
        .toLongLong();
}

} // namespace

bool isWholePdf(const QByteArray &pdf)
{
    return pdf.right(16).trimmed().endsWith("%%EOF") && pdf.lastIndexOf(tableMarker) >= 0
           && pdf.mid(numberAfter(pdf, tableMarker), 4) == "xref";
}

QByteArray withoutPrintScaling(QByteArray pdf)
{
    constexpr QByteArrayView preference = "\n/ViewerPreferences << /PrintScaling /None >>";
    // The table has a line for each object, which starts with where the object does.
    constexpr int lineSize = 20;
    constexpr int placeSize = 10;
    const qsizetype table = numberAfter(pdf, tableMarker);
    const qsizetype firstLine = pdf.indexOf("0000000000 65535 f", table);
    const auto placeAt = [&](qsizetype line) { return pdf.mid(line, placeSize).toLongLong(); };
    const qsizetype catalogue = placeAt(firstLine + lineSize * numberAfter(pdf, "/Root"));
    const qsizetype end = pdf.indexOf("trailer", table);
    for (qsizetype line = firstLine; line + lineSize <= end; line += lineSize) {
        if (placeAt(line) > catalogue)
            pdf.replace(line, placeSize,
                        QByteArray::number(placeAt(line) + preference.size())
                            .rightJustified(placeSize, '0'));
    }
    pdf.truncate(pdf.lastIndexOf(tableMarker) + tableMarker.size());
    pdf += '\n' + QByteArray::number(table + preference.size()) + "\n%%EOF\n";
    return pdf.insert(pdf.indexOf("<<", catalogue) + 2, preference);
}

} // namespace ws
