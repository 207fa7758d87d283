// `1.24+13` is either a decimal sum or problem 1, and `1 1/2+1/3` is as doubtful. Only the list
// around it can tell.
#pragma once

#include "core/generators/arithmetic/read/pieces.h"
#include "core/generators/line_notes.h"

namespace ws::arithmetic {

enum class ListNumbers { Automatic, Numbered, NotNumbered };

/// The guesses that could be wrong.
struct NumberingDoubts
{
    LineNotes dropped;
    LineNotes kept;
};

/// Takes the list number off each piece that is judged to start with one.
NumberingDoubts dropListNumbers(QList<Piece> &pieces, ListNumbers numbering);

} // namespace ws::arithmetic
