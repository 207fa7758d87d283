// Cutting a plain line into pieces, each of which is one sum, one heading or one thing unknown.
#pragma once

#include <QList>
#include <QString>

namespace ws::arithmetic {

struct Piece
{
    QString text;           ///< Without its list number and marks.
    int line = 0;           ///< Counted from 1.
    int column = 0;         ///< How many pieces stand before it in the line.
    bool labelled = false;  ///< A list number stood before it, past doubt.
    int number = 0;         ///< That number, if it was written in digits.
    bool isHeading = false; ///< A title, an instruction, or the place for a name.
};

/// What cannot safely be parted stays together, so that `x+3=5` never gives the sum `3=5`.
QList<Piece> piecesOf(const QString &plain, int line);

} // namespace ws::arithmetic
