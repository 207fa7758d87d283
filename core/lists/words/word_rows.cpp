// Settles what only the whole list shows: whether a lone line is a title, a word without a
// meaning, or half of a pair.
#include "core/lists/words/word_rows.h"

#include "core/base/literals.h"
#include "core/lists/tables/header_row.h"
#include "core/lists/tables/patterns.h"
#include "core/lists/words/row_reader.h"

#include <algorithm>

namespace ws::lists {

namespace {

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
        rows[i].omit(OmittedLine::Reason::Heading);
    }
}

/// A lone line among pairs.
void settleLoneTerm(ReadRow &read, const ListShape &shape)
{
    static const auto numbered = pattern(uR"(^(?:(?<n>\d+) (?<a>\D+)|(?<b>\D+) (?<m>\d+))$)");
    Entry &entry = read.entries.front();
    if (read.isChinese() && !shape.hasChineseTerms) {
        read.omit(OmittedLine::Reason::NoWord);
    } else if (entry.term.size() == 1 && entry.term.front().isUpper() && entry.term != u"I") {
        read.omit(OmittedLine::Reason::Heading);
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
        read.omit(OmittedLine::Reason::TooLong);
        read.heading.clear();
    } else if (read.entries.removeIf(lacksWord) > 0) {
        read.omitted = OmittedLine::Reason::NoWord;
    }
}

} // namespace

WordList readWordRows(const Table &table, const Columns &columns)
{
    QList<ReadRow> rows = readEachRow(table, columns);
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
