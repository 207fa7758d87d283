// Folders that the program makes: the user's own, and those for work in progress.
#pragma once

#include "core/base/result.h"

#include <QLockFile>
#include <QTemporaryDir>

#include <optional>

namespace ws {

/// With those above it. A failure gives the system's reason.
Status makeFolder(const QString &path);

/// The same for userFolder() or a folder in it. They hold pupils' names, so they are closed to the
/// computer's other users.
Status makePrivateFolder(const QString &path);

/// Takes away what others than the owner may do with it.
void keepPrivate(const QString &path);

/// A folder that goes when this does. One that a killed program left goes when the next is made.
class ScratchFolder
{
public:
    /// Its path is `stem` and six more characters.
    explicit ScratchFolder(const QString &stem);

    bool isValid() const { return m_folder.isValid(); }
    QString errorString() const { return m_folder.errorString(); }
    QString path() const { return m_folder.path(); }
    QString filePath(const QString &name) const { return m_folder.filePath(name); }

private:
    QTemporaryDir m_folder;
    std::optional<QLockFile> m_lock; ///< Last, since Windows deletes no file that is open.
};

} // namespace ws
