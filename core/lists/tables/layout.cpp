#include "core/lists/tables/layout.h"

#include "core/lists/tables/patterns.h"

#include <algorithm>

namespace ws::lists {

namespace {

QList<Row> unstacked(const QList<Row> &rows)
{
    QList<Row> all;
    for (const Row &row : rows) {
        if (!row.cells.back().contains(u'\n') || row.filledCount() > 1 || all.size() > maxRows) {
            all.append(row);
            continue;
        }
        for (const QString &line : linesOf(row.cells.back())) {
            Row &one = all.emplace_back(row);
            one.text = one.cells.back() = line;
        }
    }
    return all;
}

int bracketStep(QChar c)
{
    return QStringView(u"(（[［【《").contains(c)   ? 1
           : QStringView(u")）]］】》").contains(c) ? -1
                                                    : 0;
}

} // namespace

QList<SheetTables> sheetsOf(const Source &source)
{
    QList<SheetTables> sheets;
    for (const Table &table : source.tables) {
        if (sheets.isEmpty() || sheets.back().name != table.name)
            sheets.append({table.name});
        sheets.back().tables.append({table.name, unstacked(table.rows), table.separator});
    }
    return sheets;
}

QStringList linesOf(const QString &cell)
{
    // No cell that a person made has more, and each costs a row.
    constexpr int mostLinesInACell = 5000;
    QStringList lines =
        cell.count(u'\n') < mostLinesInACell ? cell.split(u'\n') : QStringList{cell};
    for (QString &line : lines)
        line = line.trimmed();
    lines.removeAll(QString());
    return lines;
}

QStringList examplesOf(const QList<Row> &rows, qsizetype count)
{
    QStringList examples(count);
    for (const Row &row : rows.mid(0, 300)) {
        if (row.filledCount() == 1 && count > 1)
            continue;
        for (qsizetype i = 0; i < std::min(count, row.cells.size()); ++i) {
            if (examples[i].isEmpty())
                examples[i] = row.cells[i].left(30).simplified();
        }
    }
    return examples;
}

std::optional<Labelled> splitLabel(const QString &line)
{
    static const auto labelled = pattern(uR"(^([^:：]{1,40}?)\s*(?:：|(?<!\d):|:(?!\d))\s*(.*)$)");
    const auto match = labelled.match(line);
    if (!match.hasMatch() || hasHalfBracket(match.captured(1)))
        return {};
    return Labelled{match.captured(1).simplified(), match.captured(2)};
}

QStringList splitOutsideBrackets(const QString &text, const QRegularExpression &marks)
{
    if (hasHalfBracket(text))
        return text.split(marks, Qt::SkipEmptyParts);
    QStringList parts;
    qsizetype start = 0;
    qsizetype counted = 0;
    int depth = 0;
    for (const auto &match : marks.globalMatch(text)) {
        for (; counted < match.capturedStart(); ++counted)
            depth += bracketStep(text[counted]);
        if (depth == 0) {
            parts.append(text.sliced(start, match.capturedStart() - start));
            start = match.capturedEnd();
        }
    }
    parts.append(text.sliced(start));
    parts.removeAll(QString());
    return parts;
}

bool hasHalfBracket(const QString &text)
{
    int depth = 0;
    for (qsizetype i = 0; i < text.size() && depth >= 0; ++i)
        depth += bracketStep(text[i]);
    return depth != 0;
}

bool hasTag(const QString &text)
{
    static const auto tag =
        pattern(uR"(</?[a-z]+\d?(?:\s+[a-z-]+=[^<>]*)?\s*/?>|\{\{|&[a-z]{2,6};)");
    return matches(tag, text);
}

} // namespace ws::lists
