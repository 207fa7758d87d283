#include "core/generators/maze/deal/solver.h"

#include <algorithm>

namespace ws::maze {

std::optional<Maze> solved(const Grid &grid, Flags open, const Door &entrance, const Door &exit)
{
    constexpr int unreached = -1;
    std::vector<int> towardsExit(grid.cells.size(), unreached);
    towardsExit[exit.cell] = exit.cell;
    std::vector<int> reached{exit.cell};
    for (size_t head = 0; head < reached.size(); ++head) {
        const int cell = reached[head];
        for (const int side : grid.cells[cell].sides) {
            const int next = grid.sides[side].beyond(cell);
            if (open[side] && next >= 0 && towardsExit[next] == unreached) {
                towardsExit[next] = cell;
                reached.push_back(next);
            }
        }
    }
    // Reaching every cell takes this many passages, so none is left for a loop or a gap.
    if (reached.size() != grid.cells.size()
        || std::ranges::count(open, true) != grid.cellCount() - 1)
        return std::nullopt;

    Maze maze{std::move(open), entrance, exit, {entrance.cell}};
    while (maze.solution.back() != exit.cell) {
        maze.forks += isFork(grid, maze, maze.solution.size() - 1) ? 1 : 0;
        maze.solution.push_back(towardsExit[maze.solution.back()]);
    }
    return maze;
}

bool isFork(const Grid &grid, const Maze &maze, size_t step)
{
    const auto passages = std::ranges::count_if(grid.cells[maze.solution[step]].sides,
                                                [&](int side) { return maze.open[side] != 0; });
    return passages > (step == 0 ? 1 : 2);
}

} // namespace ws::maze
