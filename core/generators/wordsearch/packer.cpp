// The search takes the waiting words one at a time, longest first, and gives each its cheapest
// place. Where no place is free, the word pushes out those in its way, which go back to wait.
// Pushing out a word costs its weight, and a word gains weight each time it has to push, so
// awkward words settle and easy ones move around them. This repairs a nearly full grid where
// backtracking would spend its time undoing the wrong words.
#include "core/generators/wordsearch/packer.h"
#include "core/generators/usage.h"

#include <algorithm>
#include <deque>
#include <limits>
#include <utility>

namespace ws::wordsearch {

namespace {

struct Candidate
{
    qint64 cost = 0;
    Span span;
};

/// What a place costs, beside the words that it pushes out.
struct Tastes
{
    int crossing = 0; ///< For each shared letter, up to `crossings`.
    int crossings = 0;
    int neighbour = 0; ///< For each full cell or edge beside it.
    int diagonal = 0;
    int repeat = 0; ///< For each word that already runs its way.
    int chance = 1; ///< The range of the random part.
};

constexpr qint64 costPerWeight = 1000;
constexpr qint64 lureWorth = 70; ///< For each empty cell of the lure that a word covers.
constexpr Tastes interlocking{-400, 2, 12, 0, 30, 200};
constexpr Tastes spreading{0, 0, 40, 0, 30, 200};
constexpr Tastes tight{-500, 40, -60, 300, 0, 150};

class Packer
{
public:
    Packer(const Board &empty, int directions, int lure, Seed seed)
        : m_board(empty), m_best(empty.places()), m_directions(directions),
          m_longest(empty.longestLine(directions)), m_lure(lure), m_random(seed),
          m_weights(empty.words().size()), m_seenAt(empty.words().size())
    {
        // The odd words out go to directions taken at random.
        QList<int> order = placesBelow(directions);
        m_random.shuffle(order);
        for (size_t word = 0; word < m_weights.size(); ++word)
            ++m_shares[order[word % directions]];
    }

    /// Starts afresh, and returns whether all the words that are short enough have places.
    bool search(Effort effort, qint64 moves, const std::stop_token &stop)
    {
        m_effort = effort;
        restart();
        for (; moves > 0 && !stop.stop_requested(); --moves) {
            if (m_waiting.empty() && !removeStrays())
                break;
            const int word = m_waiting.front();
            m_waiting.pop_front();
            if (!placeWord(word))
                m_waiting.push_back(word);
            if (m_waiting.size() < m_fewestWaiting) {
                m_fewestWaiting = m_waiting.size();
                m_best = m_board.places();
            }
        }
        removeStrays();
        return m_waiting.empty();
    }

    const Board &board() const { return m_board; }

    /// The fullest board of all the searches so far.
    const Board &fullestBoard()
    {
        restart();
        for (int word = 0; word < std::ssize(m_best); ++word) {
            if (m_best[word])
                put(word, *m_best[word]);
        }
        while (removeStrays()) {
        }
        return m_board;
    }

private:
    int lengthOf(int word) const { return static_cast<int>(m_board.words()[word].size()); }

    void restart()
    {
        m_waiting.clear();
        for (int word = 0; word < std::ssize(m_weights); ++word) {
            if (m_board.places()[word])
                lift(word);
            if (lengthOf(word) <= m_longest)
                m_waiting.push_back(word);
            m_weights[word] = lengthOf(word);
        }
        m_random.shuffle(m_waiting);
        std::ranges::stable_sort(m_waiting, std::greater(),
                                 [&](int word) { return lengthOf(word); });
    }

    void put(int word, const Span &span)
    {
        m_board.place(word, span);
        ++m_used[span.direction];
    }

    void lift(int word)
    {
        --m_used[m_board.places()[word]->direction];
        m_board.remove(word);
    }

    /// Taking a word away can leave a stray that it used to cover.
    bool removeStrays()
    {
        const size_t before = m_waiting.size();
        for (int cell = 0; cell < std::ssize(m_board.cells()); ++cell) {
            if (m_board.cells()[cell] != 0 && m_board.strayThrough(cell)) {
                m_waiting.push_back(m_board.owners(cell).front());
                lift(m_waiting.back());
            }
        }
        return m_waiting.size() > before;
    }

    bool placeWord(int word)
    {
        const bool wantsToCross = m_random.below(4) > 0;
        const Tastes &roomy = wantsToCross ? interlocking : spreading;
        findCandidates(word, m_effort == Effort::Tight ? tight : roomy);
        return std::ranges::any_of(
            m_candidates, [&](const Candidate &candidate) { return tryAt(word, candidate.span); });
    }

    /// Keeps the cheapest few, cheapest first. The rule is too dear to check for every place.
    void findCandidates(int word, const Tastes &tastes)
    {
        constexpr size_t kept = 12;
        const QSize size = m_board.size();
        const int reach = lengthOf(word) - 1;
        m_candidates.clear();
        qint64 bar = std::numeric_limits<qint64>::max();
        for (int direction = 0; direction < m_directions; ++direction) {
            if (m_effort == Effort::Even && m_used[direction] >= m_shares[direction])
                continue;
            const int down = steps[direction].rows * reach;
            const int across = steps[direction].columns * reach;
            for (int row = std::max(0, -down); row < size.height() - std::max(0, down); ++row) {
                for (int column = std::max(0, -across); column < size.width() - std::max(0, across);
                     ++column) {
                    const Span span{row, column, direction, reach + 1};
                    const auto cost = costOf(word, span, tastes, bar);
                    if (!cost || *cost >= bar)
                        continue;
                    m_candidates.insert(
                        std::ranges::upper_bound(m_candidates, *cost, {}, &Candidate::cost),
                        {*cost, span});
                    if (m_candidates.size() > kept) {
                        m_candidates.pop_back();
                        bar = m_candidates.back().cost;
                    }
                }
            }
        }
    }

    /// Nothing if it leaves the shape, or the words pushed out already put it out of reach of
    /// `bar`.
    std::optional<qint64> costOf(int word, const Span &span, const Tastes &tastes, qint64 bar)
    {
        const char32_t *letters = m_board.words()[word].data();
        const char32_t *cells = m_board.cells().data();
        const int stride = m_board.cellOf(span, 1) - m_board.cellOf(span, 0);
        const qint64 hope = 2 * tastes.crossing + std::min(0, tastes.neighbour) * 2 * span.length;
        qint64 cost = 0;
        int shared = 0;
        ++m_visit;
        for (int i = 0, cell = m_board.cellOf(span, 0); i < span.length; ++i, cell += stride) {
            if (cells[cell] == letters[i]) {
                ++shared;
            } else if (cells[cell] == noCell) {
                return {};
            } else if (cells[cell] != 0) {
                for (const int owner : m_board.owners(cell)) {
                    if (std::exchange(m_seenAt[owner], m_visit) != m_visit)
                        cost += m_weights[owner] * costPerWeight;
                }
                if (cost + hope >= bar)
                    return {};
            } else if (cell < m_lure) {
                cost -= lureWorth;
            }
        }
        const bool isDiagonal = span.direction % 4 >= 2;
        return cost + tastes.crossing * std::min(shared, tastes.crossings)
               + tastes.neighbour * neighboursOf(span) + (isDiagonal ? tastes.diagonal : 0)
               + tastes.repeat * m_used[span.direction] + m_random.below(tastes.chance);
    }

    int neighboursOf(const Span &span) const
    {
        const auto isTaken = [&](int row, int column) {
            const char32_t cell = m_board.contains(row, column)
                                      ? m_board.cells()[row * m_board.size().width() + column]
                                      : noCell;
            // An edge is worth packing against, but is no crowd.
            if (cell == noCell)
                return m_effort == Effort::Tight ? 1 : 0;
            return cell != 0 ? 1 : 0;
        };
        const Step side = steps[span.direction].rows == 0 ? Step{1, 0} : Step{0, 1};
        int count = 2 * isTaken(span.rowAt(-1), span.columnAt(-1))
                    + 2 * isTaken(span.rowAt(span.length), span.columnAt(span.length));
        for (int i = 0; i < span.length; ++i) {
            count += isTaken(span.rowAt(i) + side.rows, span.columnAt(i) + side.columns)
                     + isTaken(span.rowAt(i) - side.rows, span.columnAt(i) - side.columns);
        }
        return count;
    }

    /// Leaves the board as it was if the place breaks the rule.
    bool tryAt(int word, const Span &span)
    {
        std::vector<std::pair<int, Span>> pushed;
        for (int i = 0; i < span.length; ++i) {
            const int cell = m_board.cellOf(span, i);
            while (m_board.cells()[cell] != 0
                   && m_board.cells()[cell] != m_board.words()[word][i]) {
                const int owner = m_board.owners(cell).front();
                pushed.emplace_back(owner, *m_board.places()[owner]);
                lift(owner);
            }
        }
        put(word, span);
        if (!isSound(word, span)) {
            lift(word);
            for (const auto &[other, place] : pushed)
                put(other, place);
            return false;
        }
        for (const auto &[other, place] : pushed)
            m_waiting.push_back(other);
        m_weights[word] += pushed.empty() ? 0 : 1;
        return true;
    }

    bool isSound(int word, const Span &span) const
    {
        for (int i = 0; i < span.length; ++i) {
            const int cell = m_board.cellOf(span, i);
            // Two words that run into each other along one line are hard to ring.
            const auto isInLine = [&](int other) {
                return other != word
                       && m_board.places()[other]->direction % 4 == span.direction % 4;
            };
            if (m_effort != Effort::Tight && std::ranges::any_of(m_board.owners(cell), isInLine))
                return false;
            if (m_board.strayThrough(cell))
                return false;
        }
        return !m_board.isNested(word);
    }

    Board m_board;
    std::vector<std::optional<Span>> m_best;
    size_t m_fewestWaiting = std::numeric_limits<size_t>::max();
    int m_directions;
    int m_longest;
    int m_lure;
    Random m_random;
    Effort m_effort = Effort::Even;
    std::deque<int> m_waiting;
    std::vector<qint64> m_weights;
    std::array<int, steps.size()> m_shares{};
    std::array<int, steps.size()> m_used{};
    std::vector<Candidate> m_candidates;
    /// Lets costOf() count each word once, without clearing a set.
    std::vector<quint64> m_seenAt;
    quint64 m_visit = 0;
};

} // namespace

Board packWords(const Board &empty, int directions, int lure, Effort effort, Seed seed,
                const std::stop_token &stop)
{
    qint64 words = 0;
    qint64 letters = 0;
    const int longest = empty.longestLine(directions);
    for (const Letters &word : empty.words()) {
        if (std::ssize(word) <= longest) {
            ++words;
            letters += std::ssize(word);
        }
    }
    // A move looks at every place, so large grids get fewer. No real list shares a third of its
    // letters, so past that the search only makes a good part fit.
    const qint64 cells = empty.emptyCount();
    const qint64 places = std::ssize(empty.cells()) * directions;
    const bool isHopeless = letters * 2 > cells * 3;
    const qint64 shortSearch =
        words + (isHopeless ? 0 : std::min(20 * words + 200, 6'000'000 / places));
    const qint64 longSearch =
        2 * words + (isHopeless ? 0 : std::min<qint64>(20'000, 100'000'000 / places));

    Packer packer(empty, directions, lure, seed);
    for (const Effort stage : {Effort::Even, Effort::Uneven, Effort::Tight}) {
        if (stage <= effort
            && packer.search(stage, stage == Effort::Tight ? longSearch : shortSearch, stop))
            return packer.board();
    }
    return packer.fullestBoard();
}

bool isComplete(const Board &board)
{
    return std::ranges::all_of(board.places(), [](const auto &place) { return place.has_value(); });
}

} // namespace ws::wordsearch
