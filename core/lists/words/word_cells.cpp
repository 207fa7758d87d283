#include "core/lists/words/word_cells.h"

#include "core/lists/tables/layout.h"
#include "core/lists/tables/patterns.h"
#include "core/lists/words/pinyin.h"
#include "core/lists/words/word_line.h"

namespace ws::lists {

namespace {

/// A cell may hold more than its word: `cat [kæt]`, or `cat 猫` and `cow, hen, goat` with nothing
/// beside it.
Entries entriesOfCells(const QString &term, const QString &meaning, const QString &phonetics)
{
    const BracketedReadings readings(term);
    const bool mayHoldMore = meaning.isEmpty() ? hasHan(term) || term.count(u',') != 1
                                               : term.endsWith(u']') || term.endsWith(u'/');
    Entries found = mayHoldMore ? splitWordLine(term) : Entries();
    if (found.isEmpty() || (!meaning.isEmpty() && found.front().phonetics.isEmpty())) {
        static const auto traditional = pattern(uR"(\[[\H]+\]$)"); // As Pleco exports them.
        found = {{readings.plain().simplified().remove(traditional)}};
        readings.giveTo(found);
    }
    if (!meaning.isEmpty())
        found.front().meaning = withoutPages(meaning).simplified();
    if (found.size() == 1 && !phonetics.isEmpty())
        found.front().phonetics = withMarkedTones(barePhonetics(phonetics));
    else if (!phonetics.isEmpty())
        giveReadings(found, syllablesIn(phonetics));
    return found;
}

/// `whole` is what the lines give if they run on.
bool areLinesApart(const QStringList &terms, const QStringList &meanings, const Entry &whole,
                   const Row &row, Forks &forks)
{
    if (meanings.isEmpty() && (!whole.meaning.isEmpty() || !whole.phonetics.isEmpty()))
        return false;
    if (meanings.isEmpty() || meanings.size() == terms.size())
        return forks.offer(Fork::LinesApart, true, row.line, row.text);
    return !isPhonetics(terms.back()) && forks.choose(Fork::LinesApart, false, row.line, row.text);
}

} // namespace

Entries readWordCells(WordCells cells, const Row &row, Forks &forks)
{
    auto &[term, meaning, phonetics] = cells;
    // A phrase has no phonetics, and its meaning has moved up.
    if (meaning.isEmpty() && hasHan(phonetics) && !isPhonetics(phonetics) && !hasHan(term))
        std::swap(meaning, phonetics);
    const QStringList terms = linesOf(withoutNumbering(term));
    const QStringList meanings = linesOf(meaning);
    if (terms.isEmpty() && meanings.isEmpty())
        return {};
    const Entries whole = entriesOfCells(terms.join(u' '), meaning, phonetics);
    if (terms.size() < 2 || !areLinesApart(terms, meanings, whole.front(), row, forks))
        return whole;
    const QStringList readings = linesOf(phonetics);
    Entries entries;
    for (qsizetype i = 0; i < terms.size(); ++i)
        entries += entriesOfCells(withoutNumbering(terms[i]), withoutNumbering(meanings.value(i)),
                                  readings.value(i));
    return entries;
}

} // namespace ws::lists
