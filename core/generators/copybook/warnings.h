// What the teacher should check before she prints.
#pragma once

#include "core/generators/copybook/models/models.h"
#include "core/generators/copybook/piece.h"

namespace ws::copybook {

/// Of the readings that the teacher chose and the dictionary lacks.
QStringList readingWarnings(const QList<ReadSymbol> &symbols);

/// Those that follow from the pieces, and so go when she edits or removes one.
QStringList warningsOf(Pieces pieces, const Settings &settings, const Models &models);

} // namespace ws::copybook
