#include "core/files/file_writer.h"

#include "core/base/files.h"
#include "core/base/literals.h"
#include "core/base/tr.h"
#include "core/files/held_open.h"

#include <QDir>
#include <QSaveFile>

#include <filesystem>

namespace ws {

namespace {

Error cannotWrite(const QString &path, const QString &reason)
{
    return failure(Tr::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(path), reason));
}

Status checkTarget(const QString &path)
{
    const QFileInfo target(path);
    if (!target.dir().exists())
        return cannotWrite(path, Tr::tr("its folder does not exist."));
    if (target.exists() && !target.isFile())
        return cannotWrite(path, Tr::tr("a folder or device has that name."));
    if (target.exists() && !target.isWritable())
        return cannotWrite(path, Tr::tr("the file is read-only."));
    if (isHeldOpen(path)) {
        return cannotWrite(path, Tr::tr("it is open in another program. Close it there and try "
                                        "again, or choose another name."));
    }
    return {};
}

Status writeAs(const QString &path, const QByteArray &bytes, const QString &shownPath)
{
    // commit() alone can report success after a short write, and put a cut file in place.
    // A short write has no error of its own; writing the rest brings out the cause.
    QSaveFile file(path);
    bool going = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    for (QByteArrayView rest = bytes; going && !rest.isEmpty();) {
        const qint64 written = file.write(rest.data(), rest.size());
        going = written > 0;
        rest = rest.sliced(std::max<qint64>(written, 0));
    }
    if (going && file.flush() && file.commit())
        return {};
    const QString reason = file.errorString();
    file.cancelWriting();
    return cannotWrite(shownPath, reason);
}

/// A file that is replaced keeps its permissions, and a link stays a link.
Status moveIntoPlace(const QString &staged, const QString &path)
{
    const QFileInfo old(path);
    if (old.isSymbolicLink()) {
        // What it leads to may be on another file system.
        const auto bytes = readFile(staged, QFileInfo(staged).size());
        return bytes ? writeAs(path, *bytes, path) : bytes.error();
    }
    if (old.exists())
        QFile::setPermissions(staged, old.permissions());
    std::error_code error;
    std::filesystem::rename(staged.toStdU16String(), path.toStdU16String(), error);
    return error ? cannotWrite(path, QString::fromLocal8Bit(error.message())) : Status();
}

} // namespace

Status writeFile(const QString &path, const QByteArray &bytes)
{
    if (const Status usable = checkTarget(path); !usable)
        return usable;
    return writeAs(path, bytes, path);
}

Status FileBatch::add(const QString &name, const QByteArray &bytes)
{
    const QString target = QDir(m_folder).filePath(name);
    if (const Status usable = checkTarget(target); !usable)
        return usable;
    // Staging inside the folder keeps to one file system, where a rename is atomic.
    if (!m_staging)
        m_staging.emplace(QDir(m_folder).filePath(u".worksheet-"_s));
    if (!m_staging->isValid())
        return cannotWrite(target, m_staging->errorString());
    m_names.append(name);
    return writeAs(m_staging->filePath(name), bytes, target);
}

Result<QStringList> FileBatch::commit()
{
    // A viewer may have opened one meanwhile, and new sheets must not lie beside an old key.
    for (const QString &name : std::as_const(m_names)) {
        if (const Status usable = checkTarget(QDir(m_folder).filePath(name)); !usable)
            return usable.error();
    }
    QStringList paths;
    for (const QString &name : std::as_const(m_names)) {
        paths.append(QDir(m_folder).filePath(name));
        if (const Status moved = moveIntoPlace(m_staging->filePath(name), paths.last()); !moved)
            return moved.error();
    }
    return paths;
}

} // namespace ws
