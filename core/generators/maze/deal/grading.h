// Easy, medium and hard. Two mazes of one size can differ threefold in the length of their
// solutions, so a level is a place in the measured range of what a grid gives.
#pragma once

#include "core/generators/maze/deal/carver.h"

namespace ws::maze {

enum class Level { Easy, Medium, Hard };

class Grader
{
public:
    /// Measures a sample that is the same for every sheet, so that a class gets equal mazes.
    Grader(Carver carver, Level level);

    /// The first candidate that meets the level, or else the closest of a fixed number.
    Maze make(Seed seed) const;

private:
    struct Target
    {
        double value = 0;
        double tolerance = 0;
    };

    static Target targetOf(std::vector<int> sample, Level level, double tolerance,
                           double shareOfRange);

    /// At most 1 for a maze that meets the level.
    double miss(const Maze &maze) const;

    Carver m_carver;
    Target m_length;
    Target m_forks;
};

} // namespace ws::maze
