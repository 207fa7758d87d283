#include "core/files/folders.h"

#include "core/base/files.h"
#include "core/base/literals.h"
#include "core/base/tr.h"

#include <QDateTime>
#include <QDir>

#include <filesystem>

namespace ws {

namespace {

QString lockIn(const QString &folder)
{
    return folder + u"/.lock"_s;
}

bool isAbandoned(const QFileInfo &folder)
{
    // One without a lock has only just been made, or is an earlier release's.
    if (!QFileInfo::exists(lockIn(folder.filePath())))
        return folder.lastModified() < QDateTime::currentDateTime().addDays(-1);
    QLockFile lock(lockIn(folder.filePath()));
    // Only the owner's death makes a lock stale, and never its age.
    lock.setStaleLockTime(0);
    return lock.tryLock(0);
}

} // namespace

Status makeFolder(const QString &path)
{
    std::error_code error;
    std::filesystem::create_directories(path.toStdU16String(), error);
    if (!error)
        return {};
    return failure(
        Tr::tr("Cannot make the folder %1: %2")
            .arg(QDir::toNativeSeparators(path), QString::fromLocal8Bit(error.message())));
}

Status makePrivateFolder(const QString &path)
{
    // WORKSHEET_STUDIO_HOME may name a folder that is there for other things too.
    const bool isOurs =
        !QFileInfo::exists(userFolder()) || qEnvironmentVariableIsEmpty("WORKSHEET_STUDIO_HOME");
    if (Status made = makeFolder(path); !made)
        return made;
    if (isOurs)
        keepPrivate(userFolder());
    for (const QFileInfo &own :
         QDir(userFolder())
             .entryInfoList({u"classes"_s, u"history"_s, u"open"_s, u"presets"_s}, QDir::Dirs))
        keepPrivate(own.filePath());
    return {};
}

void keepPrivate(const QString &path)
{
    const QFile::Permissions others = QFile::ReadGroup | QFile::WriteGroup | QFile::ExeGroup
                                      | QFile::ReadOther | QFile::WriteOther | QFile::ExeOther;
    if (const QFile::Permissions now = QFile::permissions(path); now.testAnyFlags(others))
        QFile::setPermissions(path, now & ~others);
}

ScratchFolder::ScratchFolder(const QString &stem) : m_folder(stem + u"XXXXXX"_s)
{
    if (!isValid())
        return;
    m_lock.emplace(lockIn(path()));
    m_lock->tryLock(0);
    const QFileInfo own(path());
    for (const QFileInfo &other :
         own.dir().entryInfoList({own.fileName().chopped(6) + u"??????"_s},
                                 QDir::Dirs | QDir::Hidden | QDir::NoSymLinks)) {
        if (other != own && other.ownerId() == own.ownerId() && isAbandoned(other))
            QDir(other.filePath()).removeRecursively();
    }
}

} // namespace ws
