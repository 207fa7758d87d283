// Finding the puzzles in any text, a line at a time, so that `solve` can answer as they come.
#pragma once

#include "core/generators/sudoku/read/text_line.h"

namespace ws::sudoku {

/// Captions, comments and rules are passed over. Every other line is part of a FoundGrid.
class GridFinder
{
public:
    /// Takes the next line, and gives what that completes.
    FoundGrids add(const QString &source);
    /// Gives what is left at the end of the text.
    FoundGrids finish();

private:
    bool continuesTable(const TextLine &line) const;
    FoundGrids takeRows();

    int m_lineCount = 0;
    QList<TextLine> m_rows;
    FoundGrids m_words; ///< They turn out to be a caption if rows follow.
};

/// The same for a whole text, with any line ends.
FoundGrids findGrids(const QString &text);

} // namespace ws::sudoku
