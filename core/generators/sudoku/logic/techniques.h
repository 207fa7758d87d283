// The ways in which a person reasons about a sudoku. Grading and hints both use them.
#pragma once

#include "core/generators/sudoku/logic/candidates.h"
#include "core/generators/sudoku/logic/level.h"

#include <optional>

namespace ws::sudoku {

/// Easiest first. The first four fill a cell; the others rule candidates out.
enum class Technique {
    LastCell,
    SingleInBox,
    SingleInLine,
    NakedSingle,
    Pointing,
    Claiming,
    NakedPair,
    HiddenPair,
    NakedTriple,
    HiddenTriple,
    XWing,
    Skyscraper,
    Swordfish,
    XYWing,
    XYZWing,
};

constexpr int techniqueCount = static_cast<int>(Technique::XYZWing) + 1;

constexpr Level levelOf(Technique technique)
{
    return technique <= Technique::SingleInBox    ? Level::Starter
           : technique <= Technique::NakedSingle  ? Level::Easy
           : technique <= Technique::Claiming     ? Level::Medium
           : technique <= Technique::HiddenTriple ? Level::Hard
                                                  : Level::Expert;
}

/// One deduction, with enough of its reason to draw and explain it.
struct Step
{
    Technique technique = Technique::LastCell;
    UnitSet units;    ///< Where to look.
    CellSet pattern;  ///< The cell to fill, or the cells that the argument rests on.
    DigitSet digits;  ///< The digit to write, or the digits that the argument is about.
    CellSet targets;  ///< The cells that lose candidates.
    DigitSet removed; ///< The candidates that they lose.

    bool fillsCell() const { return targets.isEmpty(); }
    void applyTo(Candidates &candidates) const;
};

/// The easiest step that makes progress with the techniques up to `level`. A caller who knows
/// that those before `easiest` find nothing can skip them.
std::optional<Step> easiestStep(const Candidates &candidates, Level level = Level::Expert,
                                Technique easiest = Technique::LastCell);

} // namespace ws::sudoku
