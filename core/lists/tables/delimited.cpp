#include "core/lists/tables/delimited.h"

#include "core/base/literals.h"
#include "core/base/tr.h"
#include "core/lists/office/web_page.h"
#include "core/lists/tables/patterns.h"
#include "core/lists/tables/row_scanner.h"
#include "core/lists/tables/separator.h"

#include <algorithm>

namespace ws::lists {

namespace {

/// What the lines that Excel and Anki put at the top of a file say.
struct Directives
{
    qsizetype length = 0;
    std::optional<Separator> separator;
    bool isAnki = false;
    bool isHtml = false;
    QList<int> privateColumns; ///< Anki's note types, decks, tags and ids.
    QString columnNames;
    int columnNamesLine = 0; ///< From 0.
};

/// A spreadsheet that saved the file again has quoted these lines, or padded them with separators.
Directives readDirectives(const QString &text)
{
    static const auto directive = pattern(
        uR"(^\x22?(?|(sep)=(.)|#((?:separator|html|tags|deck|notetype|columns|if matches)|(?:guid|notetype|deck|tags) column):(.*)))");
    static const auto leadingNumber = pattern(uR"(^\s*(\d{1,4}))");
    Directives found;
    qsizetype length = 0;
    for (int number = 0; const QStringView line : QStringView(text).tokenize(u'\n')) {
        const auto match = directive.match(line.toString());
        if ((!match.hasMatch() && !line.startsWith(u'#')) || number > 100)
            break;
        length += line.size() + 1;
        const QString key = match.captured(1).toLower();
        const QString value = match.captured(2);
        if (match.hasMatch()) {
            found.length = std::min(length, text.size());
            found.isAnki = found.isAnki || key != u"sep";
        }
        if (key.startsWith(u"sep")) {
            found.separator = separatorNamed(value);
        } else if (key == u"html") {
            found.isHtml = value.startsWith(u"true", Qt::CaseInsensitive);
        } else if (key == u"columns") {
            found.columnNames = value;
            found.columnNamesLine = number;
        } else if (key.endsWith(u"column")) {
            found.privateColumns.append(leadingNumber.match(value).captured(1).toInt() - 1);
        }
        ++number;
    }
    return found;
}

void obey(const Directives &directives, Row &row)
{
    static const auto cloze = pattern(uR"(\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\})");
    // Exports write these so that Excel keeps the zeros of 001.
    static const auto keptAsText = pattern(uR"(^(?|=\x22([^\x22]*)\x22|'(\d+))$)");
    for (qsizetype column = 0; column < row.cells.size(); ++column) {
        QString &cell = row.cells[column];
        if (directives.privateColumns.contains(column))
            cell.clear();
        if (directives.isAnki)
            cell.replace(cloze, uR"(\1)"_s);
        if (directives.isHtml)
            cell = textOfHtml(cell);
        if (cell.startsWith(u'=') || cell.startsWith(u'\''))
            cell.replace(keptAsText, uR"(\1)"_s);
    }
}

/// Typists line a column up with as many tabs as it takes. Rows then differ in width, but not in
/// how many cells they fill.
void closeUpTabs(QList<Row> &rows)
{
    QList<Row *> split;
    for (Row &row : rows) {
        if (row.filledCount() > 1)
            split.append(&row);
    }
    const auto alike = [&](auto measure) {
        return std::ranges::all_of(
            split, [&](const Row *row) { return measure(*row) == measure(*split.front()); });
    };
    if (alike([](const Row &row) { return row.cells.size(); })
        || !alike([](const Row &row) { return row.filledCount(); }))
        return;
    // A spreadsheet gives all its rows one width.
    if (alike([](const Row &row) { return row.width; }))
        return;
    for (Row *row : split)
        row->cells.removeAll(QString());
}

} // namespace

Status addDelimited(TableBuilder &builder, const QString &text, std::optional<Separator> separator,
                    int firstLine)
{
    const Directives directives = readDirectives(text);
    const QStringView body = QStringView(text).sliced(directives.length);
    if (!separator)
        separator = directives.separator;
    const SeparatorGuess guess = separator ? SeparatorGuess() : guessSeparator(body);
    separator = separator.value_or(guess.separator);

    QList<Row> rows;
    if (!directives.columnNames.isEmpty()) {
        const int line = firstLine + directives.columnNamesLine;
        rows.append(RowScanner(directives.columnNames, *separator, line).next());
        rows.back().isHeader = true;
    }
    firstLine += static_cast<int>(QStringView(text).first(directives.length).count(u'\n'));
    for (RowScanner scanner(body, *separator, firstLine); !scanner.atEnd();) {
        Row row = scanner.next();
        if (Status counted = builder.reserve(row.cells.size()); !counted)
            return counted;
        if (guess.isPunctuationIn(row))
            row.cells = {row.text};
        if (directives.isAnki && row.text.startsWith(u'#'))
            builder.notes().add(Tr::tr("Line %1 is a comment: %2"), row.line, row.text);
        else if (!row.text.isEmpty() && !isDecoration(row.text))
            rows.append(std::move(row));
    }
    for (Row &row : rows) {
        row.width = row.cells.size();
        while (!row.cells.isEmpty() && row.cells.back().trimmed().isEmpty())
            row.cells.removeLast();
    }
    if (separator == Separator::Tab && !directives.isAnki)
        closeUpTabs(rows);
    for (Row &row : rows) {
        obey(directives, row);
        row.cells.resize(row.width);
        if (Status added = builder.add(std::move(row)); !added)
            return added;
    }
    builder.endTable({}, separator);
    return {};
}

Result<Table> readDelimited(const QString &text, std::optional<Separator> separator)
{
    TableBuilder builder;
    if (const Status added = addDelimited(builder, text, separator); !added)
        return added.error();
    return builder.source().tables.value(0);
}

} // namespace ws::lists
