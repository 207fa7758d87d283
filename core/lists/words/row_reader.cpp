#include "core/lists/words/row_reader.h"

#include "core/base/literals.h"
#include "core/lists/tables/header_row.h"
#include "core/lists/words/word_line.h"

#include <QMap>

#include <algorithm>

namespace ws::lists {

namespace {

using Reason = OmittedLine::Reason;

/// Longer than any line of words, and short enough to keep the patterns quick.
constexpr int maxLineLength = 4000;

/// Whether lines start with rising numbers that have no dot after them: `1 cat`, `2 dog`.
bool hasBareNumbers(const QList<Row> &rows)
{
    qsizetype rising = 0;
    int last = 0;
    for (const Row &row : rows) {
        const int number = row.text.left(8).simplified().section(u' ', 0, 0).toInt();
        rising += number == last + 1 || number == 1 ? 1 : 0;
        last = number > 0 ? number : last;
    }
    return rising >= 2 && rising * 2 >= rows.size();
}

/// The commonest number of cells, among the rows that have several.
qsizetype usualWidth(const QList<Row> &rows)
{
    QMap<qsizetype, int> counts;
    for (const Row &row : rows) {
        if (row.cells.size() > 1)
            ++counts[row.width];
    }
    return counts.isEmpty() ? 1 : counts.key(std::ranges::max(counts.values()));
}

class RowReader
{
public:
    RowReader(const Table &table, const Columns &columns)
        : m_header(table.rows.value(columns.headerRow).cells),
          m_hasBareNumbers(hasBareNumbers(table.rows))
    {
        for (qsizetype i = 0; i < columns.roles.size(); ++i) {
            m_columns[columns.roles[i]].append(i);
            m_usedWidth = columns.roles[i] == Role::Unused ? m_usedWidth : i + 1;
        }
        const bool mayBePunctuation =
            table.separator == Separator::Comma || table.separator == Separator::Semicolon;
        if (mayBePunctuation && m_columns.value(Role::Term).size() == 1)
            m_width = std::max(m_header.size(), usualWidth(table.rows));
    }

    ReadRow read(const Row &row) const
    {
        ReadRow read{&row};
        const auto isHuge = [](const QString &cell) { return cell.size() > maxLineLength; };
        if (std::ranges::any_of(row.cells, isHuge))
            read.omit(Reason::TooLong);
        else if (row.cells == m_header)
            read.omit(Reason::Heading);
        else if (m_width && row.width > *m_width && row.cells.size() > m_usedWidth)
            readRagged(read);
        else if (row.filledCount() == 1)
            readLoneCell(read);
        else
            readColumns(read);
        return read;
    }

private:
    QString cell(const Row &row, Role role, qsizetype set = 0) const
    {
        return withoutMarkup(row.cell(m_columns.value(role).value(set, -1)));
    }

    void readColumns(ReadRow &read) const
    {
        const Row &row = *read.row;
        read.heading = cell(row, Role::Unit).simplified();
        for (qsizetype set = 0; set < m_columns.value(Role::Term).size(); ++set) {
            const QString term = withoutNumbering(cell(row, Role::Term, set));
            const QString meaning = cell(row, Role::Meaning, set).simplified();
            const QString phonetics = barePhonetics(cell(row, Role::Phonetics, set));
            if (term.isEmpty() && meaning.isEmpty())
                continue;
            // The cell may hold more than the word: `cat [kæt]`, or `cat 猫` with nothing beside
            // it.
            const bool mayHoldMore = meaning.isEmpty() ? hasHan(term) || !term.contains(u',')
                                                       : term.endsWith(u']') || term.endsWith(u'/');
            Entries found = mayHoldMore ? splitWordLine(term) : Entries();
            if (found.isEmpty() || (!meaning.isEmpty() && found.front().phonetics.isEmpty()))
                found = {{term.simplified()}};
            if (!meaning.isEmpty())
                found.front().meaning = meaning;
            if (!phonetics.isEmpty() && found.size() == 1)
                found.front().phonetics = phonetics;
            read.entries += found;
        }
        if (read.entries.isEmpty())
            read.omit(Reason::NoWord);
    }

    /// A comma inside a term or meaning was not quoted.
    void readRagged(ReadRow &read) const
    {
        const Row &row = *read.row;
        const bool meaningIsLast = m_columns.value(Role::Meaning).value(0, -1) == *m_width - 1;
        if (*m_width == 2 && hasHan(row.text) && row.text.size() <= maxLineLength) {
            read.entries = splitWordLine(withoutMarkup(row.text));
            if (read.hasMeaning())
                return;
            read.entries.clear();
        }
        if (!meaningIsLast) {
            read.omit(Reason::Ragged);
            return;
        }
        readColumns(read);
        if (!read.entries.isEmpty())
            read.entries.front().meaning =
                withoutMarkup(row.cells.mid(*m_width - 1).join(u", "_s)).simplified();
    }

    /// In the first column of a table without a header, it may as well be a title.
    bool isLoneMeaning(qsizetype column, const QString &text) const
    {
        return m_columns.value(Role::Meaning).contains(column)
               && (column > 0 || !m_header.isEmpty())
               && splitWordLine(text).value(0).meaning.isEmpty();
    }

    void readLoneCell(ReadRow &read) const
    {
        static const auto marked = pattern(
            uR"(^(?|#+\s*(.+)|【(.+)】|\[(.+)\]|[=—*-]{2,}\s*(.+?)\s*[=—*-]{2,}|([^:：]{1,40})[:：]|[一二三四五六七八九十]+、([^、]{2,20}))$)");
        static const auto labelled = pattern(uR"(^([^:：]{1,40})[:：](.+)$)");
        static const auto bareNumber = pattern(uR"(^\d+\s+)");

        const qsizetype column = read.row->cells.size() - 1;
        QString text = withoutMarkup(read.row->cells.back());
        if (const auto match = labelled.match(text); match.hasMatch()) {
            const QString label = match.captured(1).simplified();
            const Entries rest = splitWordLine(match.captured(2));
            if (rest.size() > 1 && (isUnitName(label) || (isTermLabel(label) && hasHan(label)))) {
                read.entries = rest;
                read.heading = isUnitName(label) ? label : QString();
                return;
            }
        }
        const auto heading = marked.match(text);
        if (heading.hasMatch() || isUnitName(text)
            || m_columns.value(Role::Unit).contains(column)) {
            const QString name = (heading.hasMatch() ? heading.captured(1) : text).simplified();
            // `# Source: ...` is a comment.
            const bool isUnit = isUnitName(name) || !(isTermLabel(name) || matches(labelled, name));
            read.heading = isUnit ? name : QString();
            read.omit(Reason::Heading);
        } else if (isHeaderLine(text)) {
            read.omit(Reason::Heading);
        } else if (isLoneMeaning(column, text)) {
            read.omit(Reason::NoWord);
        } else {
            read.entries = splitWordLine(m_hasBareNumbers ? text.remove(bareNumber) : text);
            read.isLoose = true;
            // A number with nothing beside it is an empty row.
            if (!hasLetter(text) && !m_columns.value(Role::Term).contains(column))
                read.entries.clear();
        }
    }

    QMap<Role, QList<qsizetype>> m_columns;
    QStringList m_header;
    std::optional<qsizetype> m_width; ///< Set where a wider row is suspect.
    qsizetype m_usedWidth = 0;
    bool m_hasBareNumbers;
};

} // namespace

QList<ReadRow> readEachRow(const Table &table, const Columns &columns)
{
    const RowReader reader(table, columns);
    QList<ReadRow> rows;
    for (qsizetype i = 0, count = 0; i < table.rows.size() && count <= 3 * maxEntries; ++i) {
        const Row &row = table.rows[i];
        rows.append(i <= columns.headerRow ? ReadRow{&row, {}, Reason::Heading} : reader.read(row));
        if (i < columns.headerRow && row.filledCount() == 1 && isUnitName(row.cells.back()))
            rows.back().heading = row.cells.back().simplified();
        count += rows.back().entries.size();
    }
    return rows;
}

} // namespace ws::lists
