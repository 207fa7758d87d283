#include "core/lists/tables/file_text.h"

#include "core/base/files.h"
#include "core/lists/tables/table.h"

#include <algorithm>

namespace ws::lists {

namespace {

QString textOfTables(const QList<Table> &tables)
{
    // More than a puzzle has rows or columns, and few enough that a far cell costs nothing.
    constexpr int mostEmpty = 32;
    QString text;
    for (const Table &table : tables) {
        const qsizetype widest = std::ranges::max(table.rows, {}, &Row::width).width;
        int line = table.rows.front().line - 1;
        for (const Row &row : table.rows) {
            text += QString(std::clamp(row.line - line - 1, 0, mostEmpty), u'\n');
            const qsizetype missing = std::min<qsizetype>(widest - row.cells.size(), mostEmpty);
            text += row.cells.join(u'\t') + QString(missing, u'\t') + u'\n';
            line = row.line;
        }
        text += u'\n';
    }
    return text;
}

QString withoutEndSpaces(const QString &text)
{
    QStringList lines = text.split(u'\n');
    for (QString &line : lines) {
        while (!line.isEmpty() && line.back().isSpace() && line.back() != u'\t')
            line.chop(1);
    }
    while (!lines.isEmpty() && lines.last().isEmpty())
        lines.removeLast();
    return lines.join(u'\n');
}

} // namespace

Result<DecodedText> fileText(const QByteArray &bytes, std::optional<Encoding> encoding)
{
    const auto source = readSource(bytes, {encoding, Separator::None});
    if (!source)
        return source.error();
    return DecodedText{
        withoutEndSpaces(source->text ? *source->text : textOfTables(source->tables)),
        source->encoding.value_or(Encoding::Utf8), source->warnings};
}

Result<DecodedText> readFileText(const InputFile &file)
{
    const auto bytes = readFile(file.path, maxFileBytes);
    if (!bytes)
        return bytes.error();
    auto text = fileText(*bytes, file.encoding);
    if (!text)
        return aboutFile(file.path, text.error());
    return text;
}

} // namespace ws::lists
