#include "core/generators/wordgrid/word_set.h"

#include "core/base/literals.h"
#include "core/base/tr.h"
#include "core/generators/naming.h"
#include "core/lists/words/clue.h"
#include "core/page/text.h"

#include <QRegularExpression>

#include <map>

namespace ws::wordgrid {

WordSet WordSet::at(const QList<int> &places) const
{
    WordSet kept{{}, {}, warnings};
    for (const int place : places) {
        kept.entries.append(entries[place]);
        kept.letters.push_back(letters[place]);
    }
    return kept;
}

Result<WordSet> usableWords(const lists::Entries &entries, Case letterCase)
{
    const auto ticked = lists::includedEntries(entries);
    if (!ticked)
        return ticked.error();

    static const QRegularExpression aside(uR"((?<=\S)\s*[(（][^()（）]*[)）])"_s);
    WordSet set;
    std::map<Letters, QString> seen;
    QStringList shortened;
    QStringList tooShort;
    QStringList tooLong;
    QStringList unprintable;
    QStringList repeated;
    for (lists::Entry given : *ticked) {
        given.term = lists::withoutStars(given.term);
        lists::Entry entry = given;
        entry.term.remove(aside);
        const Letters letters = lettersOf(entry.term, letterCase);
        if (letters.size() < 2) {
            tooShort.append(given.term);
        } else if (std::ssize(letters) > maxSize) {
            tooLong.append(given.term);
        } else if (!isInOwnFonts(QString::fromStdU32String(letters))) {
            unprintable.append(given.term);
        } else if (const auto [first, isNew] = seen.emplace(letters, entry.term); !isNew) {
            repeated.append(first->second == given.term ? given.term
                                                        : first->second + u" / "_s + given.term);
        } else {
            set.entries.append(entry);
            set.letters.push_back(letters);
            if (entry.term != given.term)
                shortened.append(given.term);
        }
    }

    set.warnings =
        warningNaming(Tr::tr("Left out, since a word needs at least two letters or characters: %1"),
                      tooShort)
        + warningNaming(Tr::tr("Left out, since they are longer than the largest grid: %1"),
                        tooLong)
        + warningNaming(Tr::tr("Left out, since the fonts lack their letters: %1"), unprintable)
        + warningNaming(Tr::tr("Used only once, since their letters are the same: %1"), repeated)
        + warningNaming(Tr::tr("Used without the part in brackets: %1"), shortened);
    if (set.entries.isEmpty()) {
        return badSetting(
            Tr::tr("None of the words can go into a grid. %1").arg(set.warnings.join(u' ')));
    }
    return set;
}

QList<int> dueOrder(const WordSet &set, Seed seed, const Usage &used)
{
    QList<int> order = placesBelow(set.entries.size());
    Random(seed).shuffle(order);
    used.putDueFirst(order, lists::termsOf(set.entries));
    return order;
}

} // namespace ws::wordgrid
