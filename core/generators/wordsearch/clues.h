// The list of what to look for, set in columns.
#pragma once

#include "core/generators/wordsearch/puzzle.h"

namespace ws::wordsearch {

struct Clue
{
    QString text;
    QString answer;        ///< What the key adds; empty where the clue is the word itself.
    bool hasBlank = false; ///< The answer goes on a line beside the text, not in its place.
};

/// A word that has no meaning is given as it is, with a warning.
QList<Clue> cluesFor(const Puzzle &puzzle, Clues kind, QStringList &warnings);

struct ClueRow
{
    Drawing drawing;
    double heightMm = 0;
};

/// In as many columns as `widthMm` holds.
QList<ClueRow> setClues(const QList<Clue> &clues, const Font &font, double widthMm);

} // namespace ws::wordsearch
