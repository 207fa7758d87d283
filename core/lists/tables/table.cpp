#include "core/lists/tables/table.h"

#include "core/base/literals.h"
#include "core/base/tr.h"
#include "core/lists/tables/delimited.h"
#include "core/lists/tables/office.h"
#include "core/lists/tables/patterns.h"

#include <utility>

namespace ws::lists {

Result<Source> readSource(const QByteArray &bytes, const TextOptions &options)
{
    if (bytes.startsWith("PK\x03\x04"))
        return readOfficeFile(bytes, options.separator);

    const auto decoded = decode(bytes, options.encoding);
    if (!decoded)
        return decoded.error();
    // School systems often export a web page and call it .xls.
    static const auto markup =
        pattern(uR"(^\s*(<(\?xml|!doctype|html|table|meta|svg)\b|[\[{]\s*[{"]))");
    if (matches(markup, decoded->text.left(200))) {
        return failure(Tr::tr("This is a web page or a program's data, not a list. Open it in "
                              "Excel, WPS or a browser, then copy and paste its contents."));
    }
    auto source = parseSource(decoded->text, options.separator);
    if (source) {
        source->encoding = decoded->encoding;
        source->warnings = decoded->warnings;
    }
    return source;
}

Result<Source> parseSource(const QString &text, std::optional<Separator> separator)
{
    if (text.size() > maxFileBytes)
        return failure(Tr::tr("The text is too long: the limit is %1 MB.").arg(maxFileBytes >> 20));
    Source source{.text = normalisedText(text)};
    const auto table = readDelimited(*source.text, separator);
    if (!table)
        return table.error();
    if (!table->rows.isEmpty())
        source.tables.append(*table);
    return source;
}

Status TableBuilder::add(int line, QStringList cells, const QString &text)
{
    for (QString &cell : cells)
        cell = std::move(cell).trimmed();
    const qsizetype width = cells.size();
    m_cellCount += width;
    while (!cells.isEmpty() && cells.back().isEmpty())
        cells.removeLast();
    if (cells.isEmpty())
        return {};
    if (++m_rowCount > maxRows || m_cellCount > maxCells) {
        return failure(Tr::tr("The list is too large: the limits are %1 rows and %2 cells. Copy "
                              "the part that you need, and paste it.")
                           .arg(maxRows)
                           .arg(maxCells));
    }
    m_rows.append({line, cells, (text.isEmpty() ? cells.join(u'\t') : text).trimmed(), width});
    return {};
}

QList<Row> TableBuilder::takeRows()
{
    return std::exchange(m_rows, {});
}

QString columnName(qsizetype column)
{
    const QString last(QChar(static_cast<char16_t>(u'A' + column % 26)));
    return column < 26 ? last : columnName(column / 26 - 1) + last;
}

} // namespace ws::lists
