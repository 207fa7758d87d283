// The one way in which files are written: whole, or not at all.
#pragma once

#include "core/files/folders.h"

#include <QStringList>

#include <optional>

namespace ws {

/// An existing file survives any failure, a crash included.
Status writeFile(const QString &path, const QByteArray &bytes);

/// Files for one folder, none of which appears before commit().
class FileBatch
{
public:
    explicit FileBatch(QString folder) : m_folder(std::move(folder)) {}

    Status add(const QString &name, const QByteArray &bytes);

    /// Returns the paths written.
    Result<QStringList> commit();

private:
    QString m_folder;
    std::optional<ScratchFolder> m_staging;
    QStringList m_names;
};

} // namespace ws
