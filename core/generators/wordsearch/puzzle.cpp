#include "core/generators/wordsearch/puzzle.h"

#include "core/base/tr.h"
#include "core/generators/wordsearch/filler.h"
#include "core/generators/wordsearch/packer.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ws::wordsearch {

namespace {

/// Seeds up to maxSize belong to the grids of those sizes.
constexpr int choiceSeed = maxSize + 1;
constexpr int fillerSeed = maxSize + 2;

/// Keeps `count` words taken at random from those that are due, in the list's order.
void keepSome(WordSet &set, int count, Seed seed, const Usage &used)
{
    QList<int> order = placesBelow(set.entries.size());
    Random(seed).shuffle(order);
    used.putDueFirst(order, lists::termsOf(set.entries));
    order.resize(count);
    std::ranges::sort(order);
    WordSet kept{{}, {}, set.warnings};
    for (const int index : order) {
        kept.entries.append(set.entries[index]);
        kept.letters.push_back(set.letters[index]);
    }
    set = kept;
}

/// Packs one set of words into grids of any size. A size gets the same seed however it is reached,
/// so a size that is said to do will do.
class GridMaker
{
public:
    GridMaker(const std::vector<Letters> &words, std::vector<Letters> rude, int directions,
              Seed seed, std::stop_token stop)
        : m_words(words), m_watched(joined(std::move(rude), words)), m_directions(directions),
          m_seed(seed), m_stop(std::move(stop))
    {
    }

    Board pack(int size, Effort effort) const
    {
        return packWords(Board(size, m_words, m_watched), m_directions, effort,
                         subSeed(m_seed, size), m_stop);
    }

    /// The size at which the words take up `share` of the cells, and the longest fits.
    int sizeFor(double share) const
    {
        size_t letters = 0;
        size_t longest = 0;
        for (const Letters &word : m_words) {
            letters += word.size();
            longest = std::max(longest, word.size());
        }
        return std::max(
            static_cast<int>(longest),
            static_cast<int>(std::ceil(std::sqrt(static_cast<double>(letters) / share))));
    }

    /// The first complete board from one size up to another.
    std::optional<Board> grow(int from, int to, Effort effort) const
    {
        for (int size = from; size <= to && !m_stop.stop_requested(); ++size) {
            if (Board board = pack(size, effort); isComplete(board))
                return board;
        }
        return {};
    }

    Board packAutomatically(int largest) const
    {
        // At about half full, words are easy to place evenly and not yet easy to find.
        const auto board = grow(std::max(6, sizeFor(0.55)), largest - 1, Effort::Even);
        return board ? *board : pack(largest, Effort::Tight);
    }

    int sizeAbove(int size, int largest) const
    {
        const int from = std::max(size + 1, sizeFor(0.9));
        auto board = grow(from, largest, Effort::Uneven);
        if (!board && size < largest && sizeFor(1) <= largest)
            board = grow(largest, largest, Effort::Tight);
        return board ? board->size() : 0;
    }

private:
    static std::vector<Letters> joined(std::vector<Letters> first,
                                       const std::vector<Letters> &second)
    {
        first.insert(first.end(), second.begin(), second.end());
        return first;
    }

    const std::vector<Letters> &m_words;
    WatchList m_watched;
    int m_directions;
    Seed m_seed;
    std::stop_token m_stop;
};

Result<WordSet> chooseWords(const Settings &settings, Seed seed, const Usage &used)
{
    const auto entries = lists::includedEntries(settings.words);
    if (!entries)
        return entries.error();
    WordSet set = usableWords(*entries, settings.letterCase, maxSize);
    if (set.entries.isEmpty())
        return badSetting(
            Tr::tr("None of the words can be hidden. %1").arg(set.warnings.join(u' ')));
    if (settings.count > 0 && settings.count < set.entries.size())
        keepSome(set, settings.count, seed, used);
    if (set.entries.size() > maxWords) {
        return badSetting(Tr::tr("The list has %1 words, and a grid holds at most %2. Tick fewer "
                                 "units, or set how many words to hide.")
                              .arg(set.entries.size())
                              .arg(maxWords));
    }
    return set;
}

} // namespace

Result<Puzzle> makePuzzle(const Settings &settings, int largest, Seed seed,
                          const std::stop_token &stop, const Usage &used)
{
    const auto set = chooseWords(settings, subSeed(seed, choiceSeed), used);
    if (!set)
        return set.error();
    const auto rude = rudeWords(settings.letterCase);
    if (!rude)
        return rude.error();

    const GridMaker maker(set->letters, *rude, settings.directions, seed, stop);
    Board board = settings.size > 0 ? maker.pack(settings.size, Effort::Tight)
                                    : maker.packAutomatically(largest);
    Puzzle puzzle{.size = board.size(), .warnings = set->warnings};
    for (int i = 0; i < set->entries.size(); ++i) {
        if (const auto &span = board.places()[i])
            puzzle.words.append({set->entries[i], set->letters[i], *span});
        else
            puzzle.leftOut.append(set->entries[i].term);
    }
    if (!puzzle.leftOut.isEmpty())
        puzzle.sizeForAll = maker.sizeAbove(puzzle.size, largest);
    if (stop.stop_requested())
        return cancelled();
    if (puzzle.words.isEmpty())
        return badSetting(leftOutMessage(puzzle, largest));

    if (const Status filled =
            fillBoard(board, settings.letterCase, *rude, subSeed(seed, fillerSeed));
        !filled)
        return filled.error();
    puzzle.cells = board.cells();
    return puzzle;
}

QString leftOutMessage(const Puzzle &puzzle, int largest)
{
    QString advice = Tr::tr("No size holds them all, so use fewer words.");
    if (puzzle.sizeForAll > 0)
        advice = Tr::tr("Size %1 would hold them all.").arg(puzzle.sizeForAll);
    else if (largest < maxSize)
        advice = Tr::tr("Use fewer or shorter words, smaller print or larger paper.");
    return Tr::tr("These words do not fit in %1 × %1: %2. %3")
        .arg(QString::number(puzzle.size), joinedTerms(puzzle.leftOut), advice);
}

} // namespace ws::wordsearch
