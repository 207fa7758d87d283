#include "core/generators/tracing/deal/walk.h"

#include <algorithm>
#include <array>

namespace ws::tracing {

/// It begins as a plain snake and is tangled by "backbite" moves: join the far end to one of its
/// neighbours, and cut the loop so made just after that neighbour. Each move keeps it a whole walk.
Walk tangledWalk(QSize grid, Random &random)
{
    QList<QPoint> walk;
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x)
            walk.append({y % 2 == 0 ? x : grid.width() - 1 - x, y});
    }
    constexpr std::array<QPoint, 4> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    const qsizetype enough = 30 * walk.size();
    for (qsizetype move = 0; move < 2 * enough; ++move) {
        // The goal looks best at the foot of the page.
        if (move >= enough && walk.last().y() == grid.height() - 1)
            break;
        const qsizetype bitten = walk.indexOf(walk.last() + random.pick(steps));
        if (bitten > 0)
            std::reverse(walk.begin() + bitten + 1, walk.end());
    }
    return {grid, walk};
}

} // namespace ws::tracing
