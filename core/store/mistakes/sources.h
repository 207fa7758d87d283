// The settings that marked questions were set with. Many papers share them, so each is kept once.
#pragma once

#include "core/generators/section.h"
#include "core/store/presets.h"

namespace ws {

QString mistakesFolder();

/// The same for sections that are set alike, whatever their questions.
QString sourceIdOf(const Section &section);

/// Does nothing if it is kept already.
Status keepSource(const Section &section);

/// Its values are those of entryFields().
Result<Preset> readSource(const QString &id);

/// They may hold a teacher's texts, so none outlasts the last record that needs it.
void removeSourcesBut(const QSet<QString> &needed);

} // namespace ws
