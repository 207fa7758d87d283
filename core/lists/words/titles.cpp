#include "core/lists/words/titles.h"

#include "core/lists/words/header_row.h"
#include "core/lists/words/word_line.h"

#include <algorithm>

namespace ws::lists {

namespace {

bool hasTitleWords(const ReadRow &read)
{
    static const auto titleWords = pattern(
        uR"([词字]表|词[汇语]表|[一二三四五六七八九\d]年级|[上下]册|默写.|\b(word|vocabulary|spelling) (list|words)\b)");
    // `grade one 一年级` is an entry.
    const bool isPair = read.hasMeaning() && read.row->text.front().isLower();
    return !isPair && (matches(titleWords, read.row->text) || isTermLabel(read.row->text));
}

bool isUnlikeTheRest(const ReadRow &read, const ListShape &shape, bool isSetApart)
{
    const Entry &entry = read.entries.front();
    if (shape.hasChineseMeanings ? hasHan(entry.meaning) && !read.isChinese()
                                 : hasLetter(entry.meaning) && shape.hasMeanings)
        return shape.hasChineseTerms && !shape.hasChineseMeanings && isSetApart
               && !read.isChinese();
    if (read.isChinese() != shape.hasChineseTerms)
        return shape.hasMeanings || isSetApart;
    if (shape.hasMeanings)
        return !entry.term.front().isLower() && (isSetApart || !isSentence(entry.term))
               && !(shape.hasChineseTerms && read.hasMeaning());
    if (read.isAboveHeader)
        return read.entries.size() == 1 && !entry.term.front().isLower();
    return isSetApart && entry.term.contains(u' ') && entry.term.front().isUpper()
           && !isSentence(entry.term);
}

/// Whether it could as well be a word that lacks its meaning, or a line of words.
bool looksLikeWords(const ReadRow &read, const ListShape &shape)
{
    const QString &term = read.entries.front().term;
    const bool isOneWord =
        read.isChinese() ? term.size() <= 4 : term.size() > 1 && !term.contains(u' ');
    return read.entries.size() > 2
           || (isOneWord && !read.hasMeaning() && read.isChinese() == shape.hasChineseTerms);
}

/// How many lines an empty one parts from a list that is otherwise unbroken there.
qsizetype linesSetApart(const QList<ReadRow> &rows)
{
    for (qsizetype i = 1; i + 1 < rows.size() && i <= 4; ++i) {
        const int line = rows[i].row->line;
        if (line > rows[i - 1].row->line + 1 && rows[i + 1].row->line == line + 1)
            return i;
    }
    return 0;
}

void markTopLines(QList<ReadRow> &rows, const ListShape &shape, Forks &forks)
{
    const qsizetype apart = linesSetApart(rows);
    for (qsizetype i = 0; i + 1 < rows.size(); ++i) {
        ReadRow &read = rows[i];
        if (read.entries.isEmpty() && !read.row->isHeader)
            continue;
        if (read.entries.value(0).term.isEmpty() || !(read.isLoose || read.isAboveHeader))
            return;
        const Row &row = *read.row;
        const bool isTitle =
            (hasTitleWords(read) && forks.offer(Fork::Title, true, row.line, row.text))
            || (isUnlikeTheRest(read, shape, i < apart || read.isAboveHeader)
                && (looksLikeWords(read, shape)
                        ? forks.choose(Fork::Title, true, row.line, row.text)
                        : forks.offer(Fork::Title, true, row.line, row.text)));
        if (!isTitle)
            return;
        read.omit(OmittedLine::Reason::Heading);
    }
}

/// `My schoolbag` under `Unit 2`, where words have meanings.
void markUnitTitles(QList<ReadRow> &rows, Forks &forks)
{
    for (qsizetype i = 1; i < rows.size(); ++i) {
        ReadRow &above = rows[i - 1];
        const Row &row = *rows[i].row;
        const bool isUnderUnit = above.entries.isEmpty() && !above.heading.isEmpty()
                                 && unitNameLength(above.heading) == above.heading.size();
        if (isUnderUnit && rows[i].isLoneTerm() && row.text.front().isUpper()
            && (row.text.contains(u' ') ? forks.offer(Fork::Title, true, row.line, row.text)
                                        : forks.choose(Fork::Title, true, row.line, row.text))) {
            above.heading += u' ' + row.text.simplified();
            rows[i].omit(OmittedLine::Reason::Heading);
        }
    }
}

/// `2 观潮` or `识字` above a line of several words.
void markLessons(QList<ReadRow> &rows, Forks &forks)
{
    static const auto lesson =
        pattern(uR"(^(?:\d{1,2}\*?[\s.．、]*[\H]|(?:识字|课文|阅读|汉语拼音|语文园地)$))");
    qsizetype wordsBelow = 0;
    for (qsizetype i = rows.size() - 1; i >= 0; --i) {
        ReadRow &read = rows[i];
        const Row &row = *read.row;
        if (read.isLoneTerm() && wordsBelow > 2 && matches(lesson, row.text)
            && forks.choose(Fork::Title, true, row.line, row.text)) {
            read.heading = row.text.simplified();
            read.omit(OmittedLine::Reason::Heading);
        } else if (!read.entries.isEmpty()) {
            // Below a numbered word comes the next number.
            wordsBelow =
                row.text.front().isDigit() && i > 0 && rows[i - 1].row->text.front().isDigit()
                    ? 0
                    : read.entries.size();
        }
    }
}

} // namespace

bool isProseLine(const QString &term)
{
    return hasHan(term) ? term.size() > 8 : isSentence(term) && term.count(u' ') > 2;
}

ListShape shapeOf(const QList<ReadRow> &rows)
{
    const auto all =
        std::ranges::count_if(rows, [](const ReadRow &read) { return !read.entries.isEmpty(); });
    const auto most = [&](auto test) { return std::ranges::count_if(rows, test) * 2 >= all; };
    return {most(&ReadRow::hasMeaning),
            most([](const ReadRow &read) { return hasHan(read.entries.value(0).meaning); }),
            most(&ReadRow::isChinese),
            std::ranges::count_if(
                rows, [](const ReadRow &read) { return isProseLine(read.entries.value(0).term); })
                    * 5
                > all + 2};
}

void markTitles(QList<ReadRow> &rows, const ListShape &shape, Forks &forks)
{
    if (shape.hasMeanings)
        markUnitTitles(rows, forks);
    markTopLines(rows, shape, forks);
    markLessons(rows, forks);
}

} // namespace ws::lists
