// What makes one row of a pattern differ from the next. It holds no length, so it suits any paper.
#pragma once

#include <QtGlobal>

#include <array>

namespace ws::tracing {

/// How far along a range a value lies, in 256ths.
struct Share
{
    int steps = 0;

    double of(double least, double most) const { return least + (most - least) * steps / 256; }
    /// Both ends are included.
    int between(int least, int most) const { return least + (most - least + 1) * steps / 256; }
};

/// The proportions of a figure that has some freedom. Most use the first or none.
using Shape = std::array<Share, 5>;

/// Eight shares, a byte each. Saved sheets hold them, so none may change its meaning.
struct Variation
{
    quint64 bytes = 0;

    /// The width of a beat, the size of a motif in its cell, or the distance of a spiral's turns.
    Share pace() const { return at(0); }
    Share rhythm() const { return at(1); }
    /// How small the small beats of the rhythm are.
    Share contrast() const { return at(2); }
    Shape shape() const { return {at(3), at(4), at(5), at(6), at(7)}; }

private:
    Share at(int place) const { return {static_cast<int>((bytes >> (8 * place)) & 0xFFU)}; }
};

} // namespace ws::tracing
