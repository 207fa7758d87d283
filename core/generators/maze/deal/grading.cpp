#include "core/generators/maze/deal/grading.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <cmath>

namespace ws::maze {
namespace {

constexpr int sampleSize = 41;
constexpr int mostCandidates = 200;

/// The place of a level in the sorted sample: its 10th, 50th and 90th percentile.
int rankOf(Level level)
{
    constexpr int tenth = (sampleSize - 1) / 10;
    return (level == Level::Easy ? 1 : level == Level::Medium ? 5 : 9) * tenth;
}

} // namespace

Grader::Grader(Carver carver, Level level) : m_carver(std::move(carver))
{
    std::vector<int> lengths(sampleSize);
    std::vector<int> forks(sampleSize);
    forEachInParallel(sampleSize, [&](int index) {
        Random random(subSeed(0, index));
        const Maze maze = m_carver.carve(random);
        lengths[index] = static_cast<int>(maze.solution.size());
        forks[index] = maze.forks;
    });
    m_length = targetOf(lengths, level, 0.06, 0.15);
    if (level == Level::Hard) {
        // Nearly all tiny mazes have the shortest way. Hard then looks for one with a detour.
        constexpr int detour = 2;
        m_length.value =
            std::max(m_length.value, targetOf(lengths, Level::Easy, 0, 0).value + detour);
    }
    m_forks = targetOf(std::move(forks), level, 0.2, 0.4);
    // Where there are only a few forks, one more or less must not outweigh the length.
    m_forks.tolerance = std::max(m_forks.tolerance, 2.0);
}

Grader::Target Grader::targetOf(std::vector<int> sample, Level level, double tolerance,
                                double shareOfRange)
{
    std::ranges::sort(sample);
    const double value = sample[rankOf(level)];
    // A narrow range tightens the tolerance, so that the levels stay apart.
    const double range = sample[rankOf(Level::Hard)] - sample[rankOf(Level::Easy)];
    return {value, std::max(0.5, std::min(tolerance * value, shareOfRange * range))};
}

double Grader::miss(const Maze &maze) const
{
    const auto from = [](const Target &target, double value) {
        return std::abs(value - target.value) / target.tolerance;
    };
    return std::max(from(m_length, std::ssize(maze.solution)), from(m_forks, maze.forks));
}

Maze Grader::make(Seed seed) const
{
    Random random(seed);
    Maze best = m_carver.carve(random);
    for (int tried = 1; tried < mostCandidates && miss(best) > 1; ++tried) {
        Maze next = m_carver.carve(random);
        if (miss(next) < miss(best))
            best = std::move(next);
    }
    return best;
}

} // namespace ws::maze
