// What a review asks first. The mistakes point into the records.
#pragma once

#include "core/store/mistakes/record.h"

namespace ws {

QList<const Mistake *> ownMistakes(const PupilRecord &record);

/// Those that most pupils still have, then those of the skills missed most, then the latest. One
/// that was marked for the whole class counts for every pupil.
QList<const Mistake *> commonestMistakes(const QList<PupilRecord> &records);

/// Of the paper that was marked last.
QStringList latestSources(const QList<PupilRecord> &records);

} // namespace ws
