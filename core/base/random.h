// The only source of randomness in generation. The standard distributions and std::shuffle
// differ between libraries; this gives one sequence for one seed everywhere.
#pragma once

#include <QtGlobal>

#include <iterator>
#include <utility>

namespace ws {

using Seed = quint64;

/// SplitMix64. Never draw twice in one argument list: the order is up to the compiler.
class Random
{
public:
    explicit constexpr Random(Seed seed) : m_state(seed) {}

    constexpr quint64 next()
    {
        quint64 z = m_state += 0x9e3779b97f4a7c15U;
        z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9U;
        z = (z ^ (z >> 27)) * 0x94d049bb133111ebU;
        return z ^ (z >> 31);
    }

    /// From 0 to `count` - 1. The bias, `count` in 2^64, is far too small to be seen.
    template <typename Integer>
    constexpr Integer below(Integer count)
    {
        Q_ASSERT(count > 0);
        return static_cast<Integer>(next() % static_cast<quint64>(count));
    }

    /// From `low` to `high`, both included.
    template <typename Integer>
    constexpr Integer between(Integer low, Integer high)
    {
        return low + below<Integer>(high - low + 1);
    }

    /// From `low` up to, but not including, `high`.
    constexpr double real(double low = 0, double high = 1)
    {
        return low + (high - low) * static_cast<double>(next() >> 11) * 0x1.0p-53;
    }

    constexpr bool coin() { return (next() >> 63) != 0; }

    template <typename Container>
    constexpr const auto &pick(const Container &items)
    {
        return std::begin(items)[below(std::ssize(items))];
    }

    template <typename Container>
    constexpr void shuffle(Container &&items)
    {
        const auto first = std::begin(items);
        for (auto left = std::ssize(items); left > 1; --left)
            std::iter_swap(first + (left - 1), first + below(left));
    }

private:
    quint64 m_state;
};

/// An independent seed for one puzzle, pupil or day, so that none depends on those before it.
constexpr Seed subSeed(Seed seed, quint64 index)
{
    return Random(Random(seed).next() + index * 0xd1342543de82ef95U).next();
}

/// A seed that differs at every call.
Seed freshSeed();

} // namespace ws
