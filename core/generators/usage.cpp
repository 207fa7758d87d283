#include "core/generators/usage.h"

#include <algorithm>
#include <numeric>

namespace ws {

void Usage::add(const QStringList &topics, int turn)
{
    for (const QString &topic : topics) {
        Use &use = m_uses[topic];
        ++use.times;
        use.lastTurn = std::max(use.lastTurn, turn);
    }
}

void Usage::putDueFirst(QList<int> &order, const QStringList &topics) const
{
    if (isEmpty())
        return;
    // A text may hold a word twice. Its uses are then shared among its places, first come first.
    QHash<QString, int> twins;
    QList<int> twinsBefore;
    for (const QString &topic : topics)
        twinsBefore.append(twins[topic]++);
    std::vector<std::pair<int, int>> ranks;
    for (qsizetype place = 0; place < topics.size(); ++place) {
        const auto [times, lastTurn] = m_uses.value(topics[place]);
        const int count = twins[topics[place]];
        const int own = (times + count - 1 - twinsBefore[place]) / count;
        ranks.emplace_back(own, own > 0 ? lastTurn : -1);
    }
    std::ranges::stable_sort(order, {}, [&](int place) { return ranks[place]; });
}

QList<int> placesBelow(qsizetype count)
{
    QList<int> places(count);
    std::iota(places.begin(), places.end(), 0);
    return places;
}

} // namespace ws
