#include "core/store/history.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/files/file_writer.h"
#include "core/job/sheet_code.h"
#include "core/output/job_pages.h"

#include <QDir>

namespace ws {

namespace {

QString historyFolder()
{
    return userFolder() + u"/history"_s;
}

/// Newest first: a folder's name starts with its time.
QFileInfoList entryFolders()
{
    QFileInfoList folders =
        QDir(historyFolder())
            .entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name | QDir::Reversed);
    // On Windows a dot does not hide an entry that is still being made.
    folders.removeIf([](const QFileInfo &folder) { return folder.fileName().startsWith(u'.'); });
    return folders;
}

qint64 folderBytes(const QString &folder)
{
    qint64 bytes = 0;
    for (const QFileInfo &file : QDir(folder).entryInfoList(QDir::Files))
        bytes += file.size();
    return bytes;
}

Status removeFolder(const QString &folder)
{
    if (!QDir(folder).removeRecursively())
        return failure(
            Tr::tr("Cannot delete the folder %1.").arg(QDir::toNativeSeparators(folder)));
    return {};
}

QJsonArray keyPlaces(const Job &job)
{
    QJsonArray places;
    for (int number = 1; const int leaf : leavesOf(job, Part::Keys)) {
        for (const Slot &slot : job.leaves()[leaf].parts) {
            for (const PageRef &page : slot) {
                if (page.page == 0) {
                    places.append(QJsonObject{{u"code"_s, job.sheets()[page.sheet].code},
                                              {u"label"_s, job.label(page)},
                                              {u"page"_s, number}});
                }
            }
        }
        ++number;
    }
    return places;
}

Status writeEntry(const HistoryEntry &entry, const Job &job, const Recipe &recipe,
                  const Progress &progress)
{
    for (const auto &[part, path] :
         {std::pair{Part::Sheets, entry.sheetsFile()}, {Part::Keys, entry.keysFile()}}) {
        if (leavesOf(job, part).isEmpty())
            continue;
        const auto pages = pagesOf(job, {part});
        const auto pdf = pages ? toPdf(*pages, progress) : pages.error();
        if (const Status written = pdf ? writeFile(path, *pdf) : pdf.error(); !written)
            return written;
    }
    // The settings stand apart, so that listing the history does not read every word list.
    if (const Status written = writeRecipe(entry.recipeFile(), recipe); !written)
        return written;
    if (const Status written = writeWorksheet(entry.worksheetFile(), exactWorksheet(recipe, job));
        !written)
        return written;
    return writeDocument(entry.folder + u"/entry.json"_s, DocumentKind::History,
                         {{u"time"_s, entry.time.toString(Qt::ISODate)},
                          {u"title"_s, job.title()},
                          {u"pages"_s, leavesOf(job, Part::Sheets).size()},
                          {u"keys"_s, keyPlaces(job)}});
}

Status trim(qint64 capBytes)
{
    qint64 total = 0;
    for (const QFileInfo &folder : entryFolders()) {
        const bool newest = total == 0;
        total += folderBytes(folder.filePath());
        if (total <= capBytes || newest)
            continue;
        if (const Status removed = removeFolder(folder.filePath()); !removed)
            return removed;
    }
    return {};
}

} // namespace

QString HistoryEntry::sheetsFile() const
{
    return folder + u"/sheets.pdf"_s;
}

QString HistoryEntry::keysFile() const
{
    return folder + u"/keys.pdf"_s;
}

QString HistoryEntry::worksheetFile() const
{
    return folder + u"/questions.wssheet"_s;
}

QString HistoryEntry::recipeFile() const
{
    return folder + u"/settings.json"_s;
}

Result<Recipe> HistoryEntry::recipe() const
{
    return readRecipe(recipeFile());
}

Status keepInHistory(const Job &job, const Recipe &recipe, const Progress &progress,
                     qint64 capBytes)
{
    if (Status made = makePrivateFolder(historyFolder()); !made)
        return made;
    const ScratchFolder staging(historyFolder() + u"/.new-"_s);
    const auto cannotMake = [](const QString &reason) {
        return failure(Tr::tr("Cannot make the folder %1: %2")
                           .arg(QDir::toNativeSeparators(historyFolder() + u"/…"_s), reason));
    };
    if (!staging.isValid())
        return cannotMake(staging.errorString());
    const HistoryEntry entry{staging.filePath(u"entry"_s), QDateTime::currentDateTimeUtc()};
    Status written = makeFolder(entry.folder);
    if (written)
        written = writeEntry(entry, job, recipe, progress);
    if (!written)
        return written;
    const QString name = entry.time.toString(u"yyyyMMdd-HHmmss-zzz-"_s) + staging.path().right(6);
    if (QFile folder(entry.folder); !folder.rename(historyFolder() + u'/' + name))
        return cannotMake(folder.errorString());
    return trim(capBytes);
}

Result<HistoryEntry> readHistoryEntry(const QString &folder)
{
    const auto json = readDocument(folder + u"/entry.json"_s, DocumentKind::History);
    if (!json)
        return json.error();
    HistoryEntry entry{folder, QDateTime::fromString(json->value(u"time").toString(), Qt::ISODate),
                       json->value(u"title").toString(), json->value(u"pages").toInt()};
    for (const QJsonArray keys = json->value(u"keys").toArray(); const auto &element : keys) {
        const QJsonObject key = element.toObject();
        entry.keys.append(
            {key[u"code"].toString(), key[u"label"].toString(), key[u"page"].toInt()});
    }
    return entry;
}

History readHistory()
{
    History history;
    for (const QFileInfo &folder : entryFolders()) {
        history.bytes += folderBytes(folder.filePath());
        if (const auto entry = readHistoryEntry(folder.filePath()))
            history.entries.append(*entry);
        else
            history.problems.append(entry.error().message);
    }
    return history;
}

QList<CodeMatch> findCode(const History &history, const QString &typed)
{
    const QString code = tidyCode(typed);
    QList<CodeMatch> matches;
    for (const HistoryEntry &entry : history.entries) {
        for (const KeyPlace &key : entry.keys) {
            if (!code.isEmpty() && key.code.startsWith(code))
                matches.append({entry, key});
        }
    }
    return matches;
}

Status removeFromHistory(const HistoryEntry &entry)
{
    return removeFolder(entry.folder);
}

Status clearHistory()
{
    return removeFolder(historyFolder());
}

} // namespace ws
