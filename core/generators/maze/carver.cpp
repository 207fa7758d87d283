#include "core/generators/maze/carver.h"

#include <algorithm>

namespace ws::maze {
namespace {

bool goesOnFromNewest(Texture texture, Random &random)
{
    return texture == Texture::Winding || (texture == Texture::Balanced && random.below(8) > 0);
}

/// The growing tree. Always going on from the newest cell is the depth-first backtracker, with
/// its long corridors; going on from any cell sprouts short dead ends.
Flags carvePassages(const Grid &grid, Texture texture, Random &random)
{
    Flags open(grid.sides.size());
    Flags visited(grid.cells.size());
    std::vector<int> active{random.below(grid.cellCount())};
    visited[active.front()] = true;

    while (!active.empty()) {
        if (!goesOnFromNewest(texture, random))
            std::swap(active.back(), active[random.below(active.size())]);
        const int cell = active.back();

        std::array<int, 8> ways{};
        int wayCount = 0;
        for (const int side : grid.cells[cell].sides) {
            const int next = grid.sides[side].beyond(cell);
            if (next >= 0 && !visited[next])
                ways[wayCount++] = side;
        }
        if (wayCount == 0) {
            active.pop_back();
            continue;
        }
        const int side = ways[random.below(wayCount)];
        open[side] = true;
        active.push_back(grid.sides[side].beyond(cell));
        visited[active.back()] = true;
    }
    return open;
}

/// How far each cell is from `origin`, by breadth-first search.
std::vector<int> distancesFrom(const Grid &grid, const Flags &open, int origin)
{
    constexpr int unreached = -1;
    std::vector<int> distances(grid.cells.size(), unreached);
    std::vector<int> queue{origin};
    queue.reserve(grid.cells.size());
    distances[origin] = 0;
    for (size_t head = 0; head < queue.size(); ++head) {
        const int cell = queue[head];
        for (const int side : grid.cells[cell].sides) {
            const int next = grid.sides[side].beyond(cell);
            if (open[side] && distances[next] == unreached) {
                distances[next] = distances[cell] + 1;
                queue.push_back(next);
            }
        }
    }
    return distances;
}

const Door &farthestDoor(const Grid &grid, const Flags &open, const Doors &doors, const Door &from)
{
    const std::vector<int> distances = distancesFrom(grid, open, from.cell);
    return *std::ranges::max_element(doors.all, {}, [&](const Door &door) {
        return doors.apart(from, door) ? distances[door.cell] : 0;
    });
}

void solve(const Grid &grid, Maze &maze)
{
    const std::vector<int> distances = distancesFrom(grid, maze.open, maze.exit.cell);
    maze.solution = {maze.entrance.cell};
    while (maze.solution.back() != maze.exit.cell) {
        const int cell = maze.solution.back();
        int waysOn = cell == maze.entrance.cell ? 0 : -1; // The way back is no choice.
        for (const int side : grid.cells[cell].sides) {
            if (!maze.open[side])
                continue;
            ++waysOn;
            if (const int next = grid.sides[side].beyond(cell); distances[next] < distances[cell])
                maze.solution.push_back(next);
        }
        if (waysOn > 1)
            ++maze.forks;
    }
}

} // namespace

Maze carveMaze(const Grid &grid, const Doors &doors, Texture texture, Random &random)
{
    Maze maze{carvePassages(grid, texture, random), doors.all.front(), doors.all.back()};
    if (!doors.fixed) {
        // In a tree, the door farthest from any door is one end of the longest way between two.
        maze.entrance = farthestDoor(grid, maze.open, doors, doors.all.front());
        maze.exit = farthestDoor(grid, maze.open, doors, maze.entrance);
        if (maze.exit.mark.y() < maze.entrance.mark.y())
            std::swap(maze.entrance, maze.exit);
    }
    solve(grid, maze);
    return maze;
}

} // namespace ws::maze
