// One system: the staves that are read together as a line of music. Lengths are staff spaces
// unless their names say otherwise.
#pragma once

#include "core/generators/staff/settings.h"

namespace ws::staff {

struct Staff
{
    Clef clef = Clef::None;
    int lines = 5; ///< One line lies in the middle. Numbered notation has none.
    double height = 4;
    bool sung = false;       ///< Lyrics go under it.
    bool joinedDown = false; ///< Its bar lines run on to the next staff.
    QString label;
    double top = 0; ///< Below the top of the first staff.

    double bottom() const { return top + height; }
};

enum class Connector { None, Brace, Bracket };

struct System
{
    QList<Staff> staves;
    Connector connector = Connector::None; ///< A brace takes the last two staves, a bracket all.
    QList<double> lyricLines;              ///< Their heights.
    double indent = 0;                     ///< Room on the left for the connector and labels.
    double above = 0;                      ///< How far ink and notes rise over the first staff.
    double below = 0;                      ///< How far they hang under the last.
    double minWidth = 0;
    double numberSize = 0; ///< Of bar numbers.

    double height() const { return above + staves.last().bottom() + below; }
};

System systemOf(const Settings &settings);

/// The clef and signatures of each staff, placed from the top left of the first.
QList<Symbol> openingSymbols(const System &system, const Settings &settings, bool withTime);

/// Where the room for notes begins, after `symbols`.
double musicStart(const QList<Symbol> &symbols);

} // namespace ws::staff
