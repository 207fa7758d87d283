// Random choices that never take the same path twice.
//
// A maker makes a problem by a few choices, each of which may depend on those before it: a sum,
// then one of its parts. The choices form a tree. A Picker walks it at random and prunes every
// path it has walked, so a small pool is used up exactly, and a large one is never listed.
#pragma once

#include "core/base/random.h"

#include <unordered_map>
#include <vector>

namespace ws::arithmetic {

class Picker
{
public:
    explicit Picker(Seed seed) : m_random(seed) {}

    /// From `low` to `high`, both included. The same earlier choices must give the same bounds.
    qint64 between(qint64 low, qint64 high);

    int small(int low, int high) { return static_cast<int>(between(low, high)); }

    bool coin() { return between(0, 1) == 1; }

    template <typename Container>
    auto pick(const Container &items)
    {
        return std::begin(items)[between(0, std::ssize(items) - 1)];
    }

    /// Prunes the path just walked and goes back to the root.
    void endWalk();

    bool isExhausted() const { return m_exhausted; }

private:
    static constexpr int unvisited = -1;

    struct Branch
    {
        qint64 offset = 0; ///< From the `low` of its choice.
        int node = unvisited;
    };

    struct Turn
    {
        int node = 0;
        qint64 slot = 0;
    };

    Branch &branch(Turn turn);

    Random m_random;
    /// For each node, how many of its first slots hold a branch that is not yet pruned.
    std::vector<qint64> m_open;
    /// Only the slots that have been touched: slot n starts with offset n.
    std::unordered_map<quint64, Branch> m_branches;
    std::vector<Turn> m_path;
    bool m_exhausted = false;
};

} // namespace ws::arithmetic
