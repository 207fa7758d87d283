// There are two passes. The first reads each row by itself. The second settles what only the
// whole list shows: whether a lone line is a title, a word without a meaning, or half of a pair.
#include "core/lists/word_rows.h"

#include "core/base/literals.h"
#include "core/lists/patterns.h"
#include "core/lists/word_line.h"

#include <QMap>

#include <algorithm>

namespace ws::lists {

namespace {

using Reason = OmittedLine::Reason;

/// Longer than any line of words, and short enough to keep the patterns quick.
constexpr int maxLineLength = 4000;

struct ReadRow
{
    const Row *row = nullptr;
    Entries entries;
    std::optional<Reason> omitted;
    QString heading;      ///< The unit that starts here.
    bool isLoose = false; ///< It was read as a line of text, not from columns.

    bool hasMeaning() const { return !entries.isEmpty() && !entries.front().meaning.isEmpty(); }
    bool isLoneTerm() const { return isLoose && entries.size() == 1 && !hasMeaning(); }
    bool isChinese() const { return !entries.isEmpty() && hasHan(entries.front().term); }

    void omit(Reason reason)
    {
        entries.clear();
        omitted = reason;
    }
};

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
    return counts.isEmpty() ? 1 : std::max_element(counts.cbegin(), counts.cend()).key();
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

/// Joins `cat`, `猫`, `dog`, `狗` on lines of their own, as a table pasted into a chat comes out.
void pairAlternateLines(QList<ReadRow> &rows)
{
    QList<std::pair<ReadRow *, ReadRow *>> pairs;
    const auto isHalf = [](const ReadRow &read) {
        return read.isLoose && !read.entries.isEmpty() && !read.hasMeaning();
    };
    // From the end, so that a title cannot put the pairs out of step.
    for (qsizetype i = rows.size() - 1; i > 0; --i) {
        ReadRow *word = &rows[i - 1];
        ReadRow *meaning = &rows[i];
        if (word->isChinese())
            std::swap(word, meaning);
        if (word->isLoneTerm() && !word->isChinese() && isHalf(*meaning) && meaning->isChinese()
            && (pairs.isEmpty()
                || (pairs.front().first < pairs.front().second) == (word < meaning))) {
            pairs.emplaceBack(word, meaning);
            --i;
        }
    }
    const auto filled =
        std::ranges::count_if(rows, [](const ReadRow &read) { return !read.entries.isEmpty(); });
    if (pairs.size() < 2 || pairs.size() * 2 < filled * 4 / 5)
        return;
    for (const auto &[word, meaning] : pairs) {
        word->entries.front().meaning = meaning->row->text.simplified();
        meaning->entries.clear();
    }
}

/// What most of the rows with entries are like.
struct ListShape
{
    bool hasMeanings = false;
    bool hasChineseMeanings = false;
    bool hasChineseTerms = false;
};

ListShape shapeOf(const QList<ReadRow> &rows)
{
    const auto all =
        std::ranges::count_if(rows, [](const ReadRow &read) { return !read.entries.isEmpty(); });
    const auto most = [&](auto test) { return std::ranges::count_if(rows, test) * 2 >= all; };
    return {most(&ReadRow::hasMeaning),
            most([](const ReadRow &read) { return hasHan(read.entries.value(0).meaning); }),
            most(&ReadRow::isChinese)};
}

bool isTitle(const ReadRow &read, const ListShape &shape, bool isSetApart)
{
    static const auto titleWords = pattern(
        uR"([词字]表|词[汇语]表|[一二三四五六七八九\d]年级|[上下]册|默写.|\b(word|vocabulary|spelling) (list|words)\b)");
    const Entry &entry = read.entries.front();
    if (!read.isLoose)
        return false;
    if (matches(titleWords, read.row->text) || isTermLabel(read.row->text))
        return true;
    if (shape.hasChineseMeanings ? hasHan(entry.meaning) && !read.isChinese()
                                 : read.hasMeaning() && shape.hasMeanings)
        return shape.hasChineseTerms && !shape.hasChineseMeanings && isSetApart
               && !read.isChinese();
    if (read.isChinese() != shape.hasChineseTerms)
        return shape.hasMeanings || isSetApart;
    if (shape.hasMeanings)
        return !entry.term.front().isLower() && (isSetApart || !isSentence(entry.term))
               && !(shape.hasChineseTerms && read.hasMeaning());
    return isSetApart && entry.term.contains(u' ') && entry.term.front().isUpper()
           && !isSentence(entry.term);
}

void markTitles(QList<ReadRow> &rows, const ListShape &shape)
{
    // Lines that an empty one parts from a list that is otherwise unbroken there.
    qsizetype apart = 0;
    for (qsizetype i = 1; i + 1 < rows.size() && i <= 4 && apart == 0; ++i) {
        const int line = rows[i].row->line;
        if (line > rows[i - 1].row->line + 1 && rows[i + 1].row->line == line + 1)
            apart = i;
    }
    for (qsizetype i = 0; i + 1 < rows.size(); ++i) {
        if (rows[i].entries.isEmpty())
            continue;
        if (rows[i].entries.front().term.isEmpty() || !isTitle(rows[i], shape, i < apart))
            break;
        rows[i].omit(Reason::Heading);
    }
}

/// A lone line among pairs.
void settleLoneTerm(ReadRow &read, const ListShape &shape)
{
    static const auto numbered = pattern(uR"(^(?:(?<n>\d+) (?<a>\D+)|(?<b>\D+) (?<m>\d+))$)");
    Entry &entry = read.entries.front();
    if (read.isChinese() && !shape.hasChineseTerms) {
        read.omit(Reason::NoWord);
    } else if (entry.term.size() == 1 && entry.term.front().isUpper() && entry.term != u"I") {
        read.omit(Reason::Heading);
    } else if (const auto match = numbered.match(entry.term); match.hasMatch()) {
        entry = {match.captured(u"a") + match.captured(u"b"),
                 match.captured(u"n") + match.captured(u"m")};
    }
}

void checkEntries(ReadRow &read)
{
    const auto isTooLong = [](const Entry &entry) {
        return std::max(entry.term.size(), entry.phonetics.size()) > maxTermLength
               || entry.meaning.size() > maxMeaningLength;
    };
    const auto lacksWord = [](const Entry &entry) {
        return !hasLetter(entry.term) && (entry.term.isEmpty() || entry.meaning.isEmpty());
    };
    if (std::ranges::any_of(read.entries, isTooLong) || read.heading.size() > maxTermLength) {
        read.omit(Reason::TooLong);
        read.heading.clear();
    } else if (read.entries.removeIf(lacksWord) > 0) {
        read.omitted = Reason::NoWord;
    }
}

} // namespace

WordList readWordRows(const Table &table, const Columns &columns)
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
    pairAlternateLines(rows);
    const ListShape shape = shapeOf(rows);
    if (columns.headerRow < 0)
        markTitles(rows, shape);

    WordList list;
    QString unit;
    for (ReadRow &read : rows) {
        if (read.isLoose && !read.entries.isEmpty() && !read.hasMeaning() && shape.hasMeanings)
            settleLoneTerm(read, shape);
        checkEntries(read);
        // A merged cell names the unit in its first row alone.
        if (!read.heading.isEmpty())
            unit = read.heading;
        for (Entry &entry : read.entries)
            entry.unit = unit;
        list.entries += read.entries;
        if (read.omitted)
            list.omitted.append({*read.omitted, read.row->line, read.row->text});
    }
    return list;
}

} // namespace ws::lists
