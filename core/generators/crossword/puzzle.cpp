#include "core/generators/crossword/puzzle.h"

#include "core/base/tr.h"
#include "core/generators/crossword/clues.h"
#include "core/generators/crossword/weaver.h"
#include "core/generators/naming.h"
#include "core/generators/wordgrid/word_set.h"
#include "core/lists/words/word_pictures.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace ws::crossword {

namespace {

using wordgrid::WordSet;

/// Of a long list, only so many of the words that are due are looked at.
constexpr int mostCandidates = 4 * maxWords;

/// The words of `order` that shared letters link to its first, each as early as it can be linked.
/// They are taken out of `order`.
QList<int> takeLinked(QList<int> &order, const WordSet &set)
{
    QList<int> group;
    std::set<char32_t> letters;
    const auto isLinked = [&](int word) {
        return std::ranges::any_of(set.letters[word],
                                   [&](char32_t letter) { return letters.contains(letter); });
    };
    for (auto next = order.begin(); next != order.end();
         next = std::ranges::find_if(order, isLinked)) {
        group.append(*next);
        letters.insert(set.letters[*next].begin(), set.letters[*next].end());
        order.erase(next);
    }
    return group;
}

/// The first group of linked words that has `count`, or else the largest.
QList<int> linkedGroup(QList<int> order, const WordSet &set, int count)
{
    QList<int> best;
    while (best.size() < count && order.size() > best.size()) {
        if (const QList<int> group = takeLinked(order, set); group.size() > best.size())
            best = group;
    }
    return best;
}

/// The words that may be used, those to prefer first.
QList<int> candidates(const WordSet &set, const Settings &settings, Seed seed, const Usage &used)
{
    QList<int> order = wordgrid::dueOrder(set, seed, used);
    order.resize(std::min<qsizetype>(order.size(), mostCandidates));
    // Within a series, going through the whole list matters more.
    if (settings.clues == Clues::Pictures && used.isEmpty()) {
        std::ranges::stable_partition(
            order, [&](int word) { return !lists::pictureId(set.entries[word]).isEmpty(); });
    }
    return order;
}

Error nothingCrosses(const WordSet &set)
{
    return badSetting(Tr::tr("No two of these words can cross on this paper: %1. A crossword needs "
                             "words that share letters or characters.")
                          .arg(someNames(lists::termsOf(set.entries))));
}

} // namespace

QSize Puzzle::size() const
{
    QRect bounds(0, 0, 1, 1);
    for (const CluedWord &word : words)
        bounds |= word.place.box(std::ssize(word.letters));
    return bounds.size();
}

Letters Puzzle::cells() const
{
    const QSize grid = size();
    Letters all(static_cast<size_t>(grid.width()) * grid.height(), wordgrid::noCell);
    for (const CluedWord &word : words) {
        for (int index = 0; index < std::ssize(word.letters); ++index) {
            const QPoint cell = word.place.at(index);
            all[cell.y() * grid.width() + cell.x()] = word.letters[index];
        }
    }
    return all;
}

lists::Entries Puzzle::entries() const
{
    lists::Entries all;
    for (const CluedWord &word : words)
        all.append(word.entry);
    return all;
}

void numberWords(Puzzle &puzzle)
{
    std::ranges::sort(puzzle.words, {}, [](const CluedWord &word) {
        return std::tuple(word.place.start.y(), word.place.start.x(), word.place.isDown);
    });
    int number = 0;
    QPoint last(-1, -1);
    for (CluedWord &word : puzzle.words) {
        number += word.place.start == last ? 0 : 1;
        word.number = number;
        last = word.place.start;
    }
}

Result<MadePuzzle> makePuzzle(const Settings &settings, QSize largest, Seed seed,
                              const std::stop_token &stop, const Usage &used)
{
    const auto set = wordgrid::usableWords(settings.words, settings.letterCase);
    if (!set)
        return set.error();
    const auto &rude = wordgrid::rudeWords(settings.letterCase);
    if (!rude)
        return rude.error();
    const auto total = static_cast<int>(set->entries.size());
    const int count = settings.count > 0 ? std::min(settings.count, total) : total;
    if (count > maxWords) {
        return badSetting(Tr::tr("The list has %1 words, and a crossword holds at most %2. Tick "
                                 "fewer units, or set how many words to use.")
                              .arg(total)
                              .arg(maxWords));
    }

    const QList<int> order = candidates(*set, settings, subSeed(seed, 0), used);
    const QList<int> group = linkedGroup(order, *set, count);
    const Yarn yarn{set->at(group).letters, std::min(count, static_cast<int>(group.size())),
                    largest};
    const auto places = weave(yarn, *rude, subSeed(seed, 1), stop);
    if (stop.stop_requested())
        return cancelled();

    MadePuzzle made{.wordWarnings = set->warnings};
    QList<int> unused = order;
    for (int index = 0; index < group.size(); ++index) {
        if (const std::optional<Place> &place = places[index]) {
            const int word = group[index];
            made.puzzle.words.append({set->entries[word], set->letters[word], *place});
            unused.removeOne(word);
        }
    }
    if (made.puzzle.words.size() < std::min(count, 2))
        return nothingCrosses(*set);
    unused.resize(count - made.puzzle.words.size());
    std::ranges::sort(unused);
    made.puzzle.leftOut = lists::termsOf(set->at(unused).entries);

    numberWords(made.puzzle);
    made.clueWarnings = giveClues(made.puzzle.words, settings, *rude, subSeed(seed, 2));
    return made;
}

QString leftOutMessage(const Puzzle &puzzle, QSize largest)
{
    const QSize spare = largest - puzzle.size();
    const QString message =
        std::min(spare.width(), spare.height()) < 2
            ? Tr::tr("Left out, since the page has no room for them to cross the other words: %1. "
                     "Use fewer words or larger paper.")
            : Tr::tr("Left out, since they cannot cross the other words: %1. Add words that share "
                     "letters or characters with them.");
    return message.arg(allNames(puzzle.leftOut));
}

} // namespace ws::crossword
