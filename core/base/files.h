// Where the program's files are, and reading them.
#pragma once

#include "core/base/result.h"

#include <QByteArray>

namespace ws {

/// The installed fonts, presets and data: beside the executable, or else in the system.
QString dataFolder();

/// The full path of a file below dataFolder(), or a message that says it is missing.
Result<QString> findDataFile(const QString &relativePath);
Result<QByteArray> readDataFile(const QString &relativePath);

/// The user's own presets, lists and history. WORKSHEET_STUDIO_HOME overrides the default.
QString userFolder();

/// The whole of a user's file, refused if it is longer than `maxBytes`.
Result<QByteArray> readFile(const QString &path, qint64 maxBytes);

/// `name` as one harmless part of a path on any system: no separator, device name or leading dot.
QString safeFileName(const QString &name);

} // namespace ws
