#include "core/generators/sudoku/deal/batch.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"

#include <set>

namespace ws::sudoku {
namespace {

std::optional<int> generousBlanks(int size, Level level)
{
    if (level == Level::Starter)
        return size == 4 ? 8 : size == 6 ? 16 : 40;
    if (level == Level::Easy)
        return size == 6 ? 22 : 46;
    return {};
}

Status checkLevel(int size, Level level)
{
    if (levelExists(size, level))
        return {};
    return badSetting(Tr::tr("There are no %1×%1 puzzles of the level \"%2\". Choose \"%3\" or a "
                             "larger grid.")
                          .arg(QString::number(size), levelName(level), levelName(Level::Starter)));
}

Status checkRecipe(const Recipe &recipe, qsizetype count)
{
    const QString size = QString::number(recipe.size);
    const QString level = levelName(recipe.level);
    const auto range = blankRange(recipe);
    if (!range) {
        return badSetting(Tr::tr("Symmetric %1×%1 puzzles of the level \"%2\" are too rare to "
                                 "make. Turn symmetry off.")
                              .arg(size, level));
    }
    // One 6×6 grid in two thousand gives a hard puzzle.
    if (constexpr int most = 100; recipe.size == 6 && recipe.level == Level::Hard && count > most) {
        return badSetting(Tr::tr("%1×%1 puzzles of the level \"%2\" are rare. Ask for at most %3.")
                              .arg(size, level, QString::number(most)));
    }
    if (!recipe.blanks)
        return {};
    if (*recipe.blanks < range->min || *recipe.blanks > range->max) {
        const QString message =
            recipe.symmetry == Symmetry::None
                ? Tr::tr("A %1×%1 puzzle of the level \"%2\" can have %3 to %4 blanks.")
                : Tr::tr("A symmetric %1×%1 puzzle of the level \"%2\" can have %3 to %4 blanks.");
        return badSetting(
            message.arg(size, level, QString::number(range->min), QString::number(range->max)));
    }
    if (*recipe.blanks % range->step != 0)
        return badSetting(
            Tr::tr("A symmetric %1×%1 puzzle has an even number of blanks.").arg(size));
    return {};
}

Result<std::vector<Recipe>> recipesFor(const BatchRequest &request)
{
    for (const Level level : {request.first.level, request.lastLevel}) {
        if (const Status exists = checkLevel(request.first.size, level); !exists)
            return exists.error();
    }
    const int rise = static_cast<int>(request.lastLevel) - static_cast<int>(request.first.level);
    const int levels = std::abs(rise) + 1;
    std::vector<Recipe> recipes(request.count, request.first);
    for (int index = 0; Recipe & recipe : recipes) {
        // With fewer puzzles than levels, some in between are left out, but never the last.
        const int steps = request.count >= levels
                              ? index * levels / request.count
                              : index * (levels - 1) / std::max(1, request.count - 1);
        recipe.level = shifted(recipe.level, rise < 0 ? -steps : steps);
        if (!recipe.blanks)
            recipe.blanks = generousBlanks(recipe.size, recipe.level);
        ++index;
    }
    for (const Recipe &recipe : recipes) {
        const auto count = std::ranges::count(recipes, recipe.level, &Recipe::level);
        if (const Status possible = checkRecipe(recipe, count); !possible)
            return possible.error();
    }
    return recipes;
}

/// Keeps twins out of a batch. Two puzzles with one solution count as twins too, for as long as
/// other solutions turn up: there are only 288 of 4×4.
class TwinGuard
{
public:
    static constexpr int maxRedraws = 300;

    bool isTwin(const Puzzle &puzzle, int redraws) const
    {
        const bool solutionsAreScarce =
            redraws > maxRedraws / 3 || (puzzle.clues.size() == 4 && m_solutions.size() >= 200);
        return solutionsAreScarce ? m_clues.contains(puzzle.clues)
                                  : m_solutions.contains(puzzle.solution);
    }

    void remember(const Puzzle &puzzle)
    {
        m_clues.insert(puzzle.clues);
        m_solutions.insert(puzzle.solution);
    }

private:
    std::set<Grid> m_clues;
    std::set<Grid> m_solutions;
};

} // namespace

// Found by counting attempts: outside these ranges, puzzles soon become too rare to wait for.
std::optional<BlankRange> blankRange(const Recipe &recipe)
{
    const bool symmetric = recipe.symmetry != Symmetry::None;
    const bool starter = recipe.level == Level::Starter;
    if (recipe.size == 9) {
        return symmetric ? BlankRange{starter ? 1 : 42, 55}
                         : BlankRange{starter ? 1 : 25, maxBlanks};
    }
    // An even grid has no cell that is its own image.
    if (recipe.size == 4)
        return symmetric ? BlankRange{2, 12, 2} : BlankRange{1, 12};
    if (recipe.level == Level::Medium || recipe.level == Level::Hard)
        return symmetric ? std::nullopt : std::optional(BlankRange{22, 26});
    return symmetric ? BlankRange{starter ? 2 : 20, 26, 2} : BlankRange{starter ? 1 : 14, 27};
}

Result<Batch> makeBatch(const BatchRequest &request, Seed seed, const std::stop_token &stop)
{
    const auto recipes = recipesFor(request);
    if (!recipes)
        return recipes.error();
    const auto draw = [&](int index, int redraws) {
        return makePuzzle((*recipes)[index], subSeed(subSeed(seed, index), redraws), stop);
    };
    std::vector<std::optional<Puzzle>> drawn(request.count);
    forEachInParallel(request.count, [&](int index) { drawn[index] = draw(index, 0); });

    Batch batch;
    TwinGuard guard;
    for (int index = 0; index < request.count; ++index) {
        std::optional<Puzzle> &puzzle = drawn[index];
        for (int redraws = 0; puzzle && guard.isTwin(*puzzle, redraws);) {
            if (redraws == TwinGuard::maxRedraws) {
                ++batch.repeats;
                break;
            }
            puzzle = draw(index, ++redraws);
        }
        if (stop.stop_requested())
            return cancelled();
        if (!puzzle)
            return badSetting(Tr::tr("No such puzzle was found. Change the number of blanks."));
        guard.remember(*puzzle);
        batch.puzzles.push_back(*puzzle);
    }
    return batch;
}

} // namespace ws::sudoku
