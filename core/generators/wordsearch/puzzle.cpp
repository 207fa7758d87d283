#include "core/generators/wordsearch/puzzle.h"

#include "core/base/tr.h"
#include "core/generators/naming.h"
#include "core/generators/wordgrid/word_set.h"
#include "core/generators/wordsearch/filler.h"
#include "core/generators/wordsearch/message.h"
#include "core/generators/wordsearch/outline.h"
#include "core/generators/wordsearch/packer.h"
#include "core/page/text.h"

#include <algorithm>

namespace ws::wordsearch {

namespace {

using wordgrid::WordSet;

/// Seeds up to maxSize belong to the grids of those sizes.
constexpr int choiceSeed = maxSize + 1;
constexpr int fillerSeed = maxSize + 2;
/// A message may hold a listed word, which then has to be broken by one that runs through it.
constexpr int packingsForMessage = 24;
/// So many letters of a message may stand side by side without catching the eye.
constexpr int unreadableRun = 3;

/// Packs one set of words into grids of any size. A size gets the same seed however it is reached,
/// so a size that is said to do will do.
class GridMaker
{
public:
    GridMaker(const std::vector<Letters> &words, std::vector<Letters> rude,
              const Settings &settings, Seed seed, std::stop_token stop)
        : m_words(words), m_watched(joined(std::move(rude), words)), m_settings(settings),
          m_message(lettersOf(settings.message, settings.letterCase)), m_seed(seed),
          m_stop(std::move(stop))
    {
    }

    /// With the message and as many words as fit. Nothing if the message finds no place.
    std::optional<Board> pack(int size, Effort effort) const
    {
        const Board empty = emptyBoard(size);
        Seed seed = subSeed(m_seed, size);
        // Words are drawn to the cells of the message, or it could be read off the top row.
        const auto lure = static_cast<int>(
            m_message.empty() ? 0 : empty.cells().find(char32_t{0}) + 4 * m_message.size());
        std::optional<Board> best;
        std::pair<qsizetype, int> fewest; // Words left out, and letters side by side.
        for (int left = packingsForMessage; left > 0 && !m_stop.stop_requested();) {
            Board board = packWords(empty, m_settings.directions, lure, effort, seed, m_stop);
            const qsizetype leftOut = std::ranges::count_if(
                board.places(), [](const std::optional<Span> &place) { return !place; });
            const std::optional<int> run = writeMessage(board, m_message);
            if (run && (!best || std::pair(leftOut, *run) < fewest)) {
                fewest = {leftOut, *run};
                best = std::move(board);
            }
            if (best && fewest.second <= unreadableRun)
                break;
            // A packing that fails has taken the longest search, so it is not repeated as often.
            const int spent = best ? 3 : 1;
            left -= leftOut > 0 ? packingsForMessage / 3 : spent;
            seed = subSeed(seed, 0);
        }
        return best;
    }

    /// The first size from `from` at which the longest word fits, and the words and the message
    /// take up no more than `share` of the cells. It is past `largest` if there is none.
    int sizeFor(double share, int from, int largest) const
    {
        size_t letters = m_message.size();
        size_t longest = 0;
        for (const Letters &word : m_words) {
            letters += word.size();
            longest = std::max(longest, word.size());
        }
        const auto isEnough = [&](qsizetype cells) {
            return static_cast<double>(cells) >= static_cast<double>(letters) / share;
        };
        int size = from;
        for (; size <= largest; ++size) {
            const QSize box = gridSize(m_settings, size);
            if (!isEnough(qsizetype{box.width()} * box.height()))
                continue;
            const Board empty = emptyBoard(size);
            if (isEnough(empty.emptyCount())
                && empty.longestLine(m_settings.directions) >= static_cast<int>(longest))
                break;
        }
        return size;
    }

    /// The first complete board from one size up to another.
    std::optional<Board> grow(int from, int to, Effort effort) const
    {
        for (int size = from; size <= to && !m_stop.stop_requested(); ++size) {
            if (auto board = pack(size, effort); board && isComplete(*board))
                return board;
        }
        return {};
    }

    std::optional<Board> packAutomatically(int largest) const
    {
        // At about half full, words are easy to place evenly and not yet easy to find. A fuller
        // grid scatters a message, and keeps the letters of a picture large.
        const bool isSquare = isPlain(m_settings.shape) && m_settings.rows == 0;
        const double share = m_message.empty() && isPlain(m_settings.shape) ? 0.55 : 0.72;
        const auto board = grow(sizeFor(share, 6, largest), largest - 1,
                                isSquare && m_message.empty() ? Effort::Even : Effort::Uneven);
        return board ? board : pack(largest, Effort::Tight);
    }

    int sizeAbove(int size, int largest) const
    {
        auto board = grow(sizeFor(0.9, size + 1, largest), largest, Effort::Uneven);
        if (!board && sizeFor(1, size + 1, largest) <= largest)
            board = grow(largest, largest, Effort::Tight);
        return board ? board->size().width() : 0;
    }

private:
    static std::vector<Letters> joined(std::vector<Letters> first,
                                       const std::vector<Letters> &second)
    {
        first.insert(first.end(), second.begin(), second.end());
        return first;
    }

    Board emptyBoard(int size) const
    {
        const QSize box = gridSize(m_settings, size);
        return {box, emptyCells(m_settings.shape, box), m_words, m_watched};
    }

    const std::vector<Letters> &m_words;
    WatchList m_watched;
    const Settings &m_settings;
    Letters m_message;
    Seed m_seed;
    std::stop_token m_stop;
};

Result<WordSet> chooseWords(const Settings &settings, Seed seed, const Usage &used)
{
    Result<WordSet> set = wordgrid::usableWords(settings.words, settings.letterCase);
    if (set && settings.count > 0 && settings.count < set->entries.size()) {
        QList<int> chosen = wordgrid::dueOrder(*set, seed, used).first(settings.count);
        std::ranges::sort(chosen);
        set = set->at(chosen);
    }
    if (set && set->entries.size() > maxWords) {
        return badSetting(Tr::tr("The list has %1 words, and a grid holds at most %2. Tick fewer "
                                 "units, or set how many words to hide.")
                              .arg(set->entries.size())
                              .arg(maxWords));
    }
    return set;
}

Status checkMessage(const Settings &settings)
{
    const Letters letters = lettersOf(settings.message, settings.letterCase);
    if (letters.empty() && !settings.message.trimmed().isEmpty())
        return badSetting(Tr::tr("The secret message has no letters. Type some, or clear it."));
    if (!isInOwnFonts(QString::fromStdU32String(letters)))
        return badSetting(Tr::tr("The fonts lack some letters of the secret message. Change it."));
    return {};
}

QString sizeAdvice(int sizeForAll, int largest)
{
    if (sizeForAll > 0)
        return Tr::tr("Size %1 would hold them all.").arg(sizeForAll);
    return largest < maxSize ? Tr::tr("Use fewer or shorter words, smaller print or larger paper.")
                             : Tr::tr("No size holds them all, so use fewer words.");
}

} // namespace

Result<Puzzle> makePuzzle(const Settings &settings, int largest, Seed seed,
                          const std::stop_token &stop, const Usage &used)
{
    const auto set = chooseWords(settings, subSeed(seed, choiceSeed), used);
    if (!set)
        return set.error();
    if (const Status checked = checkMessage(settings); !checked)
        return checked.error();
    const auto &rude = wordgrid::rudeWords(settings.letterCase);
    if (!rude)
        return rude.error();

    const GridMaker maker(set->letters, *rude, settings, seed, stop);
    std::optional<Board> board = settings.size > 0 ? maker.pack(settings.size, Effort::Tight)
                                                   : maker.packAutomatically(largest);
    const int sizeForAll = settings.size == 0 || (board && isComplete(*board))
                               ? 0
                               : maker.sizeAbove(settings.size, largest);
    if (stop.stop_requested())
        return cancelled();
    if (!board) {
        return badSetting(Tr::tr("The secret message finds no place among the words. Shorten it, "
                                 "and keep the hidden words out of it. %1")
                              .arg(sizeAdvice(sizeForAll, largest)));
    }

    Puzzle puzzle{.size = board->size(),
                  .message = settings.message.simplified(),
                  .sizeForAll = sizeForAll,
                  .warnings = set->warnings};
    for (int i = 0; i < set->entries.size(); ++i) {
        if (const auto &span = board->places()[i])
            puzzle.words.append({set->entries[i], set->letters[i], *span});
        else
            puzzle.leftOut.append(set->entries[i].term);
    }
    if (puzzle.words.isEmpty())
        return badSetting(leftOutMessage(puzzle, largest));

    if (const Status filled =
            fillBoard(*board, settings.letterCase, *rude, subSeed(seed, fillerSeed));
        !filled)
        return filled.error();
    puzzle.cells = board->cells();
    return puzzle;
}

QString leftOutMessage(const Puzzle &puzzle, int largest)
{
    return Tr::tr("These words do not fit in %1 × %2: %3. %4")
        .arg(QString::number(puzzle.size.width()), QString::number(puzzle.size.height()),
             allNames(puzzle.leftOut), sizeAdvice(puzzle.sizeForAll, largest));
}

} // namespace ws::wordsearch
