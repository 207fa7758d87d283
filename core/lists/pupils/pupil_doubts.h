// A second look at what was taken for a pupil, since 45 sheets will carry it.
#pragma once

#include "core/lists/pupils/roster.h"

namespace ws::lists {

/// What looks wrong, as a message that takes the line and the pupil. Empty if nothing does.
QString doubtAbout(const Pupil &pupil);

/// Two or three characters that start with one of the commonest surnames.
bool isUsualName(const QString &text);

/// A Chinese text that starts with none of some 350 surnames. Rarely, it is a name all the same.
bool lacksSurname(const QString &name);

/// 欧阳, 司马 and the like.
bool isDoubleSurname(const QString &text);

} // namespace ws::lists
