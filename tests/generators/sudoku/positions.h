// For each technique, a position in which it is the easiest step.
#pragma once

#include "core/generators/sudoku/logic/notation.h"
#include "core/generators/sudoku/logic/techniques.h"

namespace ws::sudoku {

struct TestPosition
{
    Technique technique;
    const char *grid;
    const char *outcome; ///< r1c2=3 writes a 3; r1c2-3 strikes it.
};

inline constexpr std::array<TestPosition, techniqueCount> testPositions{{
    {Technique::LastCell,
     "...54.23......3.5454326.....7.9.45....5.8....9...256..39..5.1..184....95652......", "r7c3=7"},
    {Technique::SingleInBox,
     "......23......3..45..26.....7.9.45......8....9...256...9..5.1...84....9.6.2......", "r9c2=5"},
    {Technique::SingleInLine,
     ".....5.1.....4.65...91...4...65.418....318.6.81.76.4....4...5.63.54..8.1.8..5.324", "r6c8=3"},
    {Technique::NakedSingle,
     ".....5.1.....4.65...91...4..3652418....318.6.812769435..4...5.63.54..8.1.8..5.324", "r5c3=7"},
    {Technique::Pointing,
     ".8....3...9.783..2.3..4.86.465397281.28..54...1382465.85.93.7..37.45.9.8249.78...",
     "r1c3-1 r2c3-1 r3c3-1"},
    {Technique::Claiming,
     "5971.68.28427.9.1.1632...9747569.2..62.37.9..93.5.2.7.2149673..386415729759823164", "r2c9-5"},
    {Technique::NakedPair,
     "839..5...1649723582576..91462589743197..2.58648.5..279.92.5..4..162...95548..9...",
     "r7c4-3 r7c4-7 r7c6-3 r7c7-7"},
    {Technique::HiddenPair,
     "2..1...7...172.8..7.695.12.528.9.317...5872..64723159896237548187..12.5....8.97.2",
     "r2c2-3 r2c9-3 r2c9-4 r2c9-6"},
    {Technique::NakedTriple,
     "1634582..578629431249.7.685.16.348.283....1.44.281.36..8..4..26..1....48.24.8.513",
     "r7c4-7 r7c4-9 r7c6-7 r8c4-7 r8c4-9 r8c6-6 r8c6-7"},
    {Technique::HiddenTriple,
     ".....91329.41.3765..1..78947....6951.197.52465.6..13871..674529495312678.....8413",
     "r1c2-8 r3c2-2 r3c2-3 r9c2-2"},
    {Technique::XWing,
     "8175694235.3..18..6.2......2816.7.9.35491268776985.2..976..5...43819675212547.9..",
     "r3c6-3 r7c8-3"},
    {Technique::Skyscraper,
     "1...6879.8.9.71.56.7..2981....897.4.38415296779.634.85913746528267985431..8213679",
     "r1c3-2 r4c2-2"},
    {Technique::Swordfish,
     "146.7.2957932651485281497...597.241..74.51.2931249.5.7435.2.9.12..9...549..5.4..2",
     "r5c4-8 r8c6-8 r9c8-8"},
    {Technique::XYWing,
     "75194832662457389198361245714.73..823.28.1.748..42.1394182..7632361879455..364218", "r5c7-6"},
    {Technique::XYZWing,
     "...6.3945.9514.673346579281.2.3.....6..91.72...826..3.512836497...491..24.97..31.", "r4c8-5"},
}};

inline Grid gridFrom(const char *text)
{
    return *parseGrid(QString::fromLatin1(text));
}

} // namespace ws::sudoku
