#pragma once

#include <QList>

namespace ws::lists {

/// What a column holds: first in a word list, then in a class list.
enum class Role { Unused, Term, Meaning, Phonetics, Unit, Name, Surname, Number, Class, Grade };

/// The role of each column. Sets of columns may stand side by side: the second Term goes with the
/// second Meaning, and so on.
using Roles = QList<Role>;

} // namespace ws::lists
