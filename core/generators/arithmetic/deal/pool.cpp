#include "core/generators/arithmetic/deal/pool.h"

#include "core/generators/arithmetic/tasks/soundness.h"
#include "core/generators/arithmetic/tasks/wording.h"

#include <algorithm>

namespace ws::arithmetic {
namespace {

/// Fruitless walks in a row, shared among the makers, after which a vast tree counts as empty.
constexpr int patience = 60'000;
constexpr int leastPatience = 300;
/// Bounds the whole search where problems keep coming, but only just.
constexpr qint64 walksPerProblem = 50;

template <typename Item>
using MakerOf = std::function<std::optional<Item>(Picker &)>;

template <typename Item>
struct Source
{
    const MakerOf<Item> *maker = nullptr;
    Picker picker;
    bool dry = false;
};

/// Draws facts that differ from each other.
template <typename Item>
class Dealer
{
public:
    Dealer(const std::vector<MakerOf<Item>> &makers, Random &random, const QSet<QString> &earlier,
           Usage used)
        : m_earlier(earlier), m_used(std::move(used))
    {
        for (const MakerOf<Item> &maker : makers)
            m_sources.push_back({&maker, Picker(random.next())});
        random.shuffle(m_sources);
        m_patience = std::max<int>(leastPatience, patience / std::max<size_t>(makers.size(), 1));
    }

    Deal<Item> take(size_t count)
    {
        m_walksLeft = 4 * patience + walksPerProblem * static_cast<qint64>(count);
        while (m_fresh.size() < count && !m_sources.empty()) {
            for (Source<Item> &source : m_sources) {
                if (m_fresh.size() < count)
                    source.dry = !drawFrom(source);
            }
            std::erase_if(m_sources, [](const Source<Item> &source) { return source.dry; });
        }
        QList<int> due = placesBelow(m_knownFacts.size());
        m_used.putDueFirst(due, m_knownFacts);
        for (const int place : due.mid(0, static_cast<qsizetype>(count - m_fresh.size())))
            m_fresh.push_back(std::move(m_known[place]));
        m_stale.resize(std::min(m_stale.size(), count - m_fresh.size()));
        m_fresh.insert(m_fresh.end(), m_stale.begin(), m_stale.end());
        const auto different = static_cast<int>(m_fresh.size());
        return {std::move(m_fresh), different, !m_stale.empty()};
    }

private:
    bool drawFrom(Source<Item> &source)
    {
        for (int walk = 0; walk < m_patience && !source.picker.isExhausted(); ++walk) {
            if (--m_walksLeft < 0)
                break;
            std::optional<Item> problem = (*source.maker)(source.picker);
            source.picker.endWalk();
            if (!problem)
                continue;
            const QString fact = factText(*problem);
            if (m_seen.contains(fact))
                continue;
            m_seen.insert(fact);
            if (m_earlier.contains(fact)) {
                m_stale.push_back(std::move(*problem));
            } else if (m_used.timesOf(fact) > 0) {
                m_known.push_back(std::move(*problem));
                m_knownFacts.append(fact);
            } else {
                m_fresh.push_back(std::move(*problem));
            }
            return true;
        }
        return false;
    }

    QSet<QString> m_earlier;
    Usage m_used;
    QSet<QString> m_seen;
    std::vector<Source<Item>> m_sources;
    std::vector<Item> m_fresh;
    std::vector<Item> m_known; ///< From other days.
    QStringList m_knownFacts;
    std::vector<Item> m_stale;
    int m_patience = 0;
    qint64 m_walksLeft = 0;
};

/// Appends the pool again and again. No fact comes forward by more than half a round, so its
/// uses stay at least half a round apart.
template <typename Item>
void repeatEvenly(std::vector<Item> &problems, size_t count, Random &random)
{
    std::vector<Item> round = problems;
    const size_t size = round.size();
    for (size_t i = 0; problems.size() < count; i = (i + 1) % size) {
        const size_t reach = std::min(size - 1, i + (size - 1) / 2);
        std::swap(round[i], round[random.between(i, reach)]);
        problems.push_back(round[i]);
    }
}

template <typename Item>
std::vector<MakerOf<Item>> filtered(std::vector<MakerOf<Item>> makers,
                                    const std::function<bool(const Item &)> &test)
{
    for (MakerOf<Item> &maker : makers) {
        maker = [make = std::move(maker), test](Picker &picker) {
            std::optional<Item> item = make(picker);
            if (item && !test(*item))
                item.reset();
            return item;
        };
    }
    return makers;
}

template <typename Item>
Deal<Item> dealFrom(const std::vector<MakerOf<Item>> &makers, int count, Seed seed,
                    const QSet<QString> &earlier, const Usage &used)
{
    Random random(seed);
    Deal<Item> dealt = Dealer<Item>(makers, random, earlier, used).take(count);
    random.shuffle(dealt.problems);
    if (dealt.different > 0 && dealt.different < count)
        repeatEvenly(dealt.problems, count, random);
    return dealt;
}

} // namespace

Makers only(Makers makers, const ProblemTest &test)
{
    return filtered(std::move(makers), test);
}

TaskMakers only(TaskMakers makers, const std::function<bool(const Task &)> &test)
{
    return filtered<Task>(std::move(makers),
                          [test](const Task &task) { return isSound(task) && test(task); });
}

Makers operator+(Makers first, const Makers &second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

TaskMakers operator+(TaskMakers first, const TaskMakers &second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Makers withAFew(const Makers &usual, const Makers &rare)
{
    constexpr size_t usualForEachRare = 9;
    Makers all = rare;
    while (all.size() < (usualForEachRare + 1) * rare.size())
        all = std::move(all) + usual;
    return all;
}

Deal<Problem> deal(const Makers &makers, int count, Seed seed, const QSet<QString> &earlier,
                   const Usage &used)
{
    return dealFrom(makers, count, seed, earlier, used);
}

Deal<Task> deal(const TaskMakers &makers, int count, Seed seed, const QSet<QString> &earlier,
                const Usage &used)
{
    return dealFrom(only(makers, [](const Task &) { return true; }), count, seed, earlier, used);
}

bool hasProblems(const Makers &makers)
{
    return deal(makers, 1, 0).different > 0;
}

} // namespace ws::arithmetic
