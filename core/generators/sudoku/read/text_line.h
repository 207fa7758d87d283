// What one line of a text of puzzles is, as far as it can be told without its neighbours.
#pragma once

#include "core/generators/sudoku/read/cells.h"

namespace ws::sudoku {

struct TextLine
{
    enum class Kind {
        Empty,
        Rule,    ///< A line of a drawn grid.
        Caption, ///< A comment, or words that are known to go with puzzles.
        Words,   ///< Any other words.
        Puzzles, ///< One or more whole puzzles, or what was meant as one.
        Row,     ///< A row with a character for each cell, or what was meant as one.
        Dashes,  ///< Either a rule or a row of blanks.
        Fields,  ///< A row of a table with empty cells, which may reach beyond the puzzle.
    };

    Kind kind = Kind::Empty;
    Cells cells;
    std::optional<Error> fault; ///< Why its characters are no cells.
    std::vector<Cells> puzzles;
    int number = 0; ///< Counted from 1.
    QString source;
};

TextLine readLine(const QString &source, int number);

/// A puzzle, or the reason why some lines that were meant as one are none.
struct FoundGrid
{
    Result<Grid> grid;
    int line = 0; ///< Where it starts.
    QString source;
    bool isWords = false; ///< It may as well be a title.
    bool guessed = false; ///< Empty rows or columns around it leave its edges in doubt.
};

using FoundGrids = std::vector<FoundGrid>;

} // namespace ws::sudoku
