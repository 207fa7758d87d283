#include "core/generators/sudoku/deal/batch.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"

#include <limits>
#include <set>

namespace ws::sudoku {
namespace {

/// A variant needs more blanks, or it could be solved without its rule.
std::optional<int> generousBlanks(const PuzzleKind &kind)
{
    const bool small = kind.size == 6;
    const bool starter = kind.level == Level::Starter;
    if (kind.variant == Variant::Killer)
        return starter ? std::optional(small ? 24 : 55) : std::nullopt;
    if (kind.level > Level::Easy)
        return {};
    if (kind.variant != Variant::Classic)
        return (small ? 20 : 44) + (starter ? 0 : 4);
    if (starter)
        return kind.size == 4 ? 8 : small ? 16 : 40;
    return small ? 22 : 46;
}

/// One 6×6 grid in two thousand gives a hard puzzle, and cages leave expert techniques little to
/// do.
int mostOf(const PuzzleKind &kind)
{
    if (kind.variant == Variant::Killer && kind.level == Level::Expert)
        return 20;
    return kind.size == 6 && kind.level == Level::Hard ? 100 : std::numeric_limits<int>::max();
}

std::optional<BlankRange> variantBlankRange(const PuzzleKind &kind)
{
    const bool singles = kind.level <= Level::Easy;
    if (kind.symmetry == Symmetry::None) {
        return kind.size == 9 ? BlankRange{singles ? 30 : 40, maxBlanks}
                              : BlankRange{singles ? 14 : 22, 28};
    }
    if (kind.size == 9)
        return BlankRange{singles ? 40 : 48, 55};
    if (kind.level == Level::Hard)
        return {};
    return BlankRange{singles ? 20 : 24, 28, 2};
}

Status checkLevel(int size, Level level)
{
    if (levelExists(size, level))
        return {};
    return badSetting(Tr::tr("There are no %1×%1 puzzles of the level \"%2\". Choose \"%3\" or a "
                             "larger grid.")
                          .arg(QString::number(size), levelName(level), levelName(Level::Starter)));
}

Status checkKind(const PuzzleKind &kind, qsizetype count)
{
    const QString size = QString::number(kind.size);
    const QString level = levelName(kind.level);
    const auto range = blankRange(kind);
    if (!range) {
        return badSetting(Tr::tr("Symmetric %1×%1 puzzles of the level \"%2\" are too rare to "
                                 "make. Turn symmetry off.")
                              .arg(size, level));
    }
    if (const int most = mostOf(kind); count > most) {
        return badSetting(
            Tr::tr("Such %1×%1 puzzles of the level \"%2\" are rare. Ask for at most %3.")
                .arg(size, level, QString::number(most)));
    }
    if (!kind.blanks)
        return {};
    if (*kind.blanks < range->min || *kind.blanks > range->max) {
        const QString message =
            kind.symmetry == Symmetry::None
                ? Tr::tr("Such a %1×%1 puzzle of the level \"%2\" can have %3 to %4 blanks.")
                : Tr::tr("Such a symmetric %1×%1 puzzle of the level \"%2\" can have %3 to %4 "
                         "blanks.");
        return badSetting(
            message.arg(size, level, QString::number(range->min), QString::number(range->max)));
    }
    if (*kind.blanks % range->step != 0)
        return badSetting(
            Tr::tr("A symmetric %1×%1 puzzle has an even number of blanks.").arg(size));
    return {};
}

Result<std::vector<PuzzleKind>> kindsFor(const BatchRequest &request)
{
    if (!variantExists(request.first.size, request.first.variant))
        return badSetting(Tr::tr("A 4×4 grid has only classic puzzles. Choose a larger grid."));
    for (const Level level : {request.first.level, request.lastLevel}) {
        if (const Status exists = checkLevel(request.first.size, level); !exists)
            return exists.error();
    }
    const int rise = static_cast<int>(request.lastLevel) - static_cast<int>(request.first.level);
    const int levels = std::abs(rise) + 1;
    std::vector<PuzzleKind> kinds(request.count, request.first);
    for (int index = 0; PuzzleKind & kind : kinds) {
        // With fewer puzzles than levels, some in between are left out, but never the last.
        const int steps = request.count >= levels
                              ? index * levels / request.count
                              : index * (levels - 1) / std::max(1, request.count - 1);
        kind.level = shifted(kind.level, rise < 0 ? -steps : steps);
        if (kind.variant == Variant::Killer)
            kind = {.size = kind.size, .level = kind.level, .variant = kind.variant};
        if (!kind.blanks)
            kind.blanks = generousBlanks(kind);
        ++index;
    }
    for (const PuzzleKind &kind : kinds) {
        const auto count = std::ranges::count(kinds, kind.level, &PuzzleKind::level);
        if (const Status possible = checkKind(kind, count); !possible)
            return possible.error();
    }
    return kinds;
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
std::optional<BlankRange> blankRange(const PuzzleKind &kind)
{
    if (kind.variant != Variant::Classic)
        return variantBlankRange(kind);
    const bool symmetric = kind.symmetry != Symmetry::None;
    const bool starter = kind.level == Level::Starter;
    if (kind.size == 9) {
        return symmetric ? BlankRange{starter ? 1 : 42, 55}
                         : BlankRange{starter ? 1 : 25, maxBlanks};
    }
    // An even grid has no cell that is its own image.
    if (kind.size == 4)
        return symmetric ? BlankRange{2, 12, 2} : BlankRange{1, 12};
    if (kind.level == Level::Medium || kind.level == Level::Hard)
        return symmetric ? std::nullopt : std::optional(BlankRange{22, 26});
    return symmetric ? BlankRange{starter ? 2 : 20, 26, 2} : BlankRange{starter ? 1 : 14, 27};
}

Result<Batch> makeBatch(const BatchRequest &request, Seed seed, const std::stop_token &stop)
{
    const auto kinds = kindsFor(request);
    if (!kinds)
        return kinds.error();
    const auto draw = [&](int index, int redraws) {
        return makePuzzle((*kinds)[index], subSeed(subSeed(seed, index), redraws), stop);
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
