#include "core/store/recovery.h"

#include "core/base/files.h"
#include "core/files/folders.h"

#include <QDir>
#include <QUuid>

namespace ws {

Recovery::Recovery()
{
    const QDir all(userFolder() + u"/open"_s);
    for (const QFileInfo &folder :
         all.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        m_folder = folder.filePath();
        if (lock())
            return;
    }
    // It is made when there is first something to keep.
    m_folder = all.filePath(QUuid::createUuid().toString(QUuid::Id128));
}

bool Recovery::lock()
{
    m_lock.emplace(m_folder + u".lock"_s);
    // Only the owner's death makes a lock stale, and never its age.
    m_lock->setStaleLockTime(0);
    if (!m_lock->tryLock(0))
        m_lock.reset();
    return m_lock.has_value();
}

QMap<QString, Draft> Recovery::drafts() const
{
    QMap<QString, Draft> drafts;
    const QStringList pattern{u'*' + fileEnding(DocumentKind::Sheet)};
    for (const QFileInfo &file : QDir(m_folder).entryInfoList(pattern, QDir::Files)) {
        const auto json = readDocument(file.filePath(), DocumentKind::Sheet);
        if (const auto worksheet = json ? worksheetFromJson(*json) : json.error()) {
            drafts.insert(file.completeBaseName(),
                          {*worksheet, json->value(u"preset").toString(),
                           json->value(u"path").toString(), json->value(u"saved").toBool()});
        }
    }
    return drafts;
}

Status Recovery::keep(const QString &tab, const Draft &draft)
{
    // The lock comes before the folder, lest another window take that for one that was left.
    if (!m_lock && makePrivateFolder(QFileInfo(m_folder).path()))
        lock();
    return writeDocument(m_folder + u'/' + tab + fileEnding(DocumentKind::Sheet),
                         DocumentKind::Sheet,
                         merged(worksheetToJson(draft.worksheet), {{u"preset"_s, draft.preset},
                                                                   {u"path"_s, draft.path},
                                                                   {u"saved"_s, draft.isSaved}}));
}

void Recovery::discard()
{
    QDir(m_folder).removeRecursively();
    m_lock.reset();
}

} // namespace ws
