#include "core/lists/words/neighbours.h"

#include "core/base/literals.h"
#include "core/lists/words/pinyin.h"

#include <algorithm>

namespace ws::lists {

namespace {

void attachPinyinLines(QList<ReadRow> &rows)
{
    const auto firstChinese = std::ranges::find_if(rows, &ReadRow::isChinese);
    if (firstChinese == rows.end())
        return;
    std::optional<qsizetype> step; // A list has its pinyin on one side throughout.
    for (qsizetype i = 0; i < rows.size(); ++i) {
        const auto syllables =
            rows[i].entries.isEmpty() ? QList<hanzi::Syllable>() : syllablesIn(rows[i].row->text);
        if (syllables.isEmpty())
            continue;
        if (!step)
            step = rows.value(i - 1).isChinese() && !syllablesIn(rows.back().row->text).isEmpty()
                       ? -1
                       : 1;
        const qsizetype beside = i + *step;
        if (rows.value(beside).isChinese() && giveReadings(rows[beside].entries, syllables))
            rows[i].entries.clear();
        else if (rows.value(i - 1).isChinese() || rows.value(i + 1).isChinese())
            rows[i].omit(OmittedLine::Reason::StrayPinyin);
    }
}

/// Joins `cat`, `猫`, `dog`, `狗` on lines of their own, as a table pasted into a chat comes out.
void pairAlternateLines(QList<ReadRow> &rows)
{
    QList<std::pair<ReadRow *, ReadRow *>> pairs;
    const auto isHalf = [](const ReadRow &read) {
        return read.isLoose && !read.entries.isEmpty() && !read.hasMeaning();
    };
    QList<ReadRow *> lines;
    for (ReadRow &read : rows) {
        if (read.omitted || (!read.entries.isEmpty() && hasLetter(read.row->text)))
            lines.append(&read);
    }
    // From the end, so that a title cannot put the pairs out of step.
    for (qsizetype i = lines.size() - 1; i > 0; --i) {
        ReadRow *word = lines[i - 1];
        ReadRow *meaning = lines[i];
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
        std::ranges::count_if(lines, [](const ReadRow *read) { return !read->entries.isEmpty(); });
    if (pairs.size() < 2 || pairs.size() * 2 < filled * 4 / 5)
        return;
    for (const auto &[word, meaning] : pairs) {
        word->entries.front().meaning = meaning->row->text.simplified();
        meaning->entries.clear();
    }
}

void pairRowsOfWords(QList<ReadRow> &rows)
{
    const auto isRowOf = [](const ReadRow &read, bool isChinese) {
        return !read.isLoose && read.entries.size() > 2
               && std::ranges::all_of(read.entries, [&](const Entry &entry) {
                      return entry.meaning.isEmpty() && hasHan(entry.term) == isChinese;
                  });
    };
    for (qsizetype i = 0; i + 1 < rows.size(); ++i) {
        const bool isChineseFirst = rows[i].isChinese();
        ReadRow &words = rows[isChineseFirst ? i + 1 : i];
        ReadRow &meanings = rows[isChineseFirst ? i : i + 1];
        if (!isRowOf(words, false) || !isRowOf(meanings, true)
            || words.entries.size() != meanings.entries.size())
            continue;
        // One row of Chinese over several of words names their columns.
        if (isChineseFirst && isRowOf(rows.value(i + 2), false)) {
            meanings.omit(OmittedLine::Reason::Heading);
            continue;
        }
        for (Entry &entry : words.entries)
            entry.meaning = meanings.entries.takeFirst().term;
        ++i;
    }
}

void gatherContinuations(QList<ReadRow> &rows)
{
    Entry *above = nullptr;
    for (ReadRow &read : rows) {
        if (read.entries.isEmpty())
            continue;
        const Entry &own = read.entries.front();
        if (!read.continuesEntry || !above || !(own.term.isEmpty() || own.term == above->term)) {
            above = &read.entries.back();
            continue;
        }
        if (!own.meaning.isEmpty())
            above->meaning += (above->meaning.isEmpty() ? QString() : u"；"_s) + own.meaning;
        if (above->phonetics.isEmpty())
            above->phonetics = own.phonetics;
        read.entries.clear();
    }
}

} // namespace

void joinNeighbours(QList<ReadRow> &rows)
{
    gatherContinuations(rows);
    attachPinyinLines(rows);
    pairAlternateLines(rows);
    pairRowsOfWords(rows);
}

} // namespace ws::lists
