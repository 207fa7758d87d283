#include "core/generators/dictation/deal/pairing.h"

#include "core/generators/usage.h"
#include "core/page/layout.h"

#include <algorithm>

namespace ws::dictation {
namespace {

/// An order of `count` in which nothing keeps its place. About one shuffle in three is such.
QList<int> derangement(int count, Random &random)
{
    QList<int> order = placesBelow(count);
    for (int attempt = 0; attempt < 50; ++attempt) {
        QList<int> trial = order;
        random.shuffle(trial);
        if (std::ranges::none_of(order, [&](int place) { return trial[place] == place; }))
            return trial;
    }
    std::ranges::rotate(order, order.begin() + 1);
    return order;
}

} // namespace

QList<int> groupSizes(int count, int most)
{
    QList<int> sizes;
    for (int groups = pagesFor(count, most); groups > 0; --groups) {
        sizes.append(pagesFor(count, groups));
        count -= sizes.last();
    }
    return sizes;
}

QList<int> dealtRanks(int count, Random random)
{
    QList<int> ranks;
    for (const int size : groupSizes(count, largestGroup)) {
        const auto first = static_cast<int>(ranks.size());
        for (const int row : derangement(size, random))
            ranks.append(first + row);
    }
    return ranks;
}

QList<int> meaningRows(const QList<int> &ranks)
{
    QList<int> words = placesBelow(ranks.size());
    std::ranges::stable_sort(words, {}, [&](int word) { return ranks[word]; });
    QList<int> rows(ranks.size());
    for (int row = 0; row < rows.size(); ++row)
        rows[words[row]] = row;
    // The next word gets this row, which is not its own, and gives one that is not this word's.
    for (int word = 0; word < rows.size(); ++word) {
        if (rows[word] == word)
            rows.swapItemsAt(word, (word + 1) % rows.size());
    }
    return rows;
}

} // namespace ws::dictation
