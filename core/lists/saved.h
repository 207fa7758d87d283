// The word lists and classes that the user keeps by name.
#pragma once

#include "core/files/shelf.h"
#include "core/lists/pupils/roster.h"
#include "core/lists/words/entry.h"

#include <QJsonArray>

namespace ws::lists {

/// For listing, renaming and removing.
Shelf wordListShelf();
Status saveWordList(const QString &name, const Entries &entries);
Result<Entries> loadWordList(const QString &name);
Result<Entries> wordListOf(const Shelf::Entry &saved);

Shelf classShelf();
Status saveClass(const QString &name, const QList<Pupil> &pupils);
Result<QList<Pupil>> loadClass(const QString &name);

/// As the job's field `pupils` holds them: name, number, class and included.
QJsonArray pupilsToJson(const QList<Pupil> &pupils);
QList<Pupil> pupilsFromJson(const QJsonArray &json);

} // namespace ws::lists
