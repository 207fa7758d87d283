#include "core/generators/sudoku/question.h"

#include "core/generators/generator.h"
#include "core/generators/sudoku/logic/notation.h"

namespace ws::sudoku {

Question questionOf(const Puzzle &puzzle)
{
    const QString cells = toText(puzzle.clues);
    return {cells, {toText(puzzle.solution)}, cells};
}

Result<Puzzle> puzzleOf(const Question &question)
{
    const auto clues = parseGrid(question.data.toString());
    if (!clues)
        return damagedQuestion();
    const auto puzzle = checkedPuzzle(*clues);
    return puzzle ? puzzle : damagedQuestion();
}

Result<std::vector<Puzzle>> puzzlesOf(const Questions &questions)
{
    std::vector<Puzzle> puzzles;
    for (const Question &question : questions) {
        const auto puzzle = puzzleOf(question);
        if (!puzzle || (!puzzles.empty() && puzzle->clues.size() != puzzles.front().clues.size()))
            return damagedQuestion();
        puzzles.push_back(*puzzle);
    }
    return puzzles;
}

} // namespace ws::sudoku
