#include "core/lists/words/word_rows.h"

#include "core/base/literals.h"
#include "core/base/tr.h"
#include "core/lists/words/header_row.h"
#include "core/lists/words/headings.h"
#include "core/lists/words/neighbours.h"
#include "core/lists/words/titles.h"
#include "core/lists/words/word_doubts.h"

#include <algorithm>
#include <utility>

namespace ws::lists {

namespace {

/// A lone line among pairs.
void settleLoneTerm(ReadRow &read, const ListShape &shape)
{
    static const auto numbered = pattern(uR"(^(?:(?<n>\d+) (?<a>\D+)|(?<b>\D+) (?<m>\d+))$)");
    Entry &entry = read.entries.front();
    if (!shape.hasChineseTerms
        && (entry.term.endsWith(u'类') || (read.isChinese() && isTermLabel(entry.term)))) {
        read.heading = entry.term;
        read.omit(OmittedLine::Reason::Heading);
    } else if (read.isChinese() && !shape.hasChineseTerms && read.entries.size() < 3
               && entry.phonetics.isEmpty()) {
        read.omit(OmittedLine::Reason::NoWord);
    } else if (read.entries.size() == 1 && entry.term.size() == 1 && entry.term.front().isUpper()
               && entry.term != u"I") {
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

/// Such as a closing remark, or what a web page had beside its list.
bool isUnlikeTheOthers(const ReadRow &read, const ListShape &shape)
{
    if (!read.isLoose || read.entries.size() != 1)
        return false;
    const Entry &entry = read.entries.front();
    return (!read.hasMeaning() && !shape.hasSentences && isProseLine(entry.term))
           || (read.isChinese() && !shape.hasChineseTerms && entry.phonetics.isEmpty());
}

/// Phonetics that lack a symbol would teach a wrong sound. The table's reader has warned.
void dropLostSymbols(Entry &entry)
{
    if (std::ranges::any_of(entry.phonetics, isPrivateSymbol))
        entry.phonetics.clear();
    entry.term = entry.term.removeIf(isPrivateSymbol).simplified();
    entry.meaning = entry.meaning.removeIf(isPrivateSymbol).simplified();
}

void accountForColumns(const WordTable &part, const QList<ReadRow> &rows, WordList &list)
{
    const QStringList header = part.table.rows.value(part.columns.headerRow).cells;
    QMap<qsizetype, QString> unused;
    for (const ReadRow &read : rows) {
        for (const qsizetype column : read.unusedColumns) {
            if (!unused.contains(column))
                unused.insert(column, header.value(column).isEmpty() ? read.row->cell(column)
                                                                     : header[column]);
        }
    }
    for (const qsizetype column : unused.keys().mid(0, 26)) {
        (part.columns.doubtful.contains(column) ? list.warnings : list.notes)
            .append(Tr::tr("Column %1 (%2) was not used.")
                        .arg(columnName(column), excerpt(unused[column].left(30))));
    }
    if (part.columns.isMeaningInDoubt && !part.table.rows.isEmpty()) {
        list.warnings.append(Tr::tr("Column %1 was taken as meanings, but may hold further words.")
                                 .arg(columnName(part.columns.roles.indexOf(Role::Meaning))));
    }
}

} // namespace

WordList readWordRows(const QList<WordTable> &tables, Forks &forks)
{
    WordList list;
    QList<ReadRow> rows;
    qsizetype count = 0;
    for (const WordTable &part : tables) {
        if (count > 3 * maxEntries)
            break;
        if (part.columns.headerRow >= 0 && std::ranges::none_of(rows.mid(0, 50), [](auto &read) {
                return read.row->isHeader;
            })) {
            for (ReadRow &read : rows)
                read.isAboveHeader = true;
        }
        const QList<ReadRow> own = readEachRow(part.table, part.columns, forks);
        accountForColumns(part, own, list);
        for (const ReadRow &read : own)
            count += read.entries.size();
        rows += own;
    }
    joinNeighbours(rows);
    const ListShape shape = shapeOf(rows);
    markTitles(rows, shape, forks);
    settleForks(rows, forks);

    Outline outline;
    Remarks doubts;
    QString heading;
    for (ReadRow &read : rows) {
        if (read.isLoose && !read.entries.isEmpty() && !read.hasMeaning() && shape.hasMeanings)
            settleLoneTerm(read, shape);
        std::ranges::for_each(read.entries, dropLostSymbols);
        checkEntries(read);
        doubtEntries(read, doubts);
        if (isUnlikeTheOthers(read, shape))
            doubts.add(Tr::tr("Line %1 is unlike the others, and may not belong to the list: %2"),
                       read.row->line, read.row->text);
        // An empty cell in a column of units takes the unit above it.
        if (!read.heading.isEmpty() && std::exchange(heading, read.heading) != read.heading)
            outline.enter(read.heading, read.headingDepth);
        const QString unit = read.entries.isEmpty() ? QString() : outline.takeUnit();
        for (Entry &entry : read.entries)
            entry.unit = entry.unit.isEmpty() ? unit : entry.unit;
        list.entries += read.entries;
        if (read.omitted)
            list.omitted.append({*read.omitted, read.row->line, read.row->text});
    }
    list.warnings += doubts.all();
    return list;
}

} // namespace ws::lists
