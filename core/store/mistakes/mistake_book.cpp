#include "core/store/mistakes/mistake_book.h"

#include "core/base/literals.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/files/document.h"
#include "core/files/folders.h"
#include "core/store/mistakes/sources.h"

#include <QCryptographicHash>
#include <QDir>

namespace ws {

namespace {

using lists::Pupil;

// A change takes milliseconds. A program killed while it made the lock leaves one that names no
// owner, and only its age tells that it is free.
constexpr int lockStaleMs = 2000;
constexpr int lockPatienceMs = 5000;

QString pupilsFolder()
{
    return mistakesFolder() + u"/pupils"_s;
}

auto identityOfPupil(const PupilRecord &record)
{
    return std::tie(record.group, record.pupil.name, record.pupil.number);
}

QString recordFile(const PupilRecord &record)
{
    const QString identity =
        QStringList{record.group, record.pupil.name, record.pupil.number}.join(u'\n');
    const QByteArray digest =
        QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha256);
    return pupilsFolder() + u'/' + QString::fromLatin1(digest.left(10).toHex()) + u".json"_s;
}

Result<PupilRecord> readRecord(const QString &path)
{
    const auto json = readDocument(path, DocumentKind::Marks);
    if (!json)
        return json.error();
    auto record = recordFromJson(*json);
    return record ? record : unusableDocument(path, record.error());
}

} // namespace

MistakeBook::MistakeBook()
{
    const QFileInfoList files = QDir(pupilsFolder()).entryInfoList({u"*.json"_s}, QDir::Files);
    QStringList paths;
    for (const QFileInfo &file : files)
        paths.append(file.filePath());
    std::vector<Result<PupilRecord>> read(paths.size(), PupilRecord());
    forEachInParallel(static_cast<int>(paths.size()),
                      [&](int index) { read[index] = readRecord(paths.at(index)); });
    for (const Result<PupilRecord> &record : read) {
        if (record)
            m_records.append(*record);
        else
            m_problems.append(record.error().message);
    }
    sort();
}

void MistakeBook::sort()
{
    std::ranges::sort(m_records, {}, [](const PupilRecord &record) {
        return std::tuple(record.group, !record.isWholeClass(), record.place, record.label());
    });
}

QStringList MistakeBook::groups() const
{
    QMap<QString, QDateTime> latest;
    for (const PupilRecord &record : m_records) {
        QDateTime &time = latest[record.group];
        if (!record.papers.isEmpty())
            time = std::max(time, record.papers.last().time);
    }
    QStringList names = latest.keys();
    std::ranges::stable_sort(names, std::greater(),
                             [&](const QString &name) { return latest[name]; });
    return names;
}

QList<PupilRecord> MistakeBook::recordsOf(const QString &group) const
{
    QList<PupilRecord> records = m_records;
    records.removeIf([&](const PupilRecord &record) { return record.group != group; });
    return records;
}

PupilRecord MistakeBook::latest(const PupilRecord &who) const
{
    const auto found = std::ranges::find(m_records, identityOfPupil(who), identityOfPupil);
    return found == m_records.end() ? who : *found;
}

QString MistakeBook::usualGroup() const
{
    return groups().value(0, Tr::tr("My class"));
}

/// Of pupils who share one class name, or have none.
QString MistakeBook::groupFor(const QList<Pupil> &pupils) const
{
    const QString &className = pupils.first().className;
    const QStringList known = groups();
    if (known.contains(className))
        return className;
    for (const QString &group : known) {
        const QList<PupilRecord> members = recordsOf(group);
        const auto shared = std::ranges::count_if(members, [&](const PupilRecord &record) {
            const QString &own = record.pupil.className;
            return (own.isEmpty() || className.isEmpty() || own == className)
                   && std::ranges::count(pupils, record.pupil.name, &Pupil::name) > 0;
        });
        if (2 * shared > std::min(pupils.size(), members.size()))
            return group;
    }
    QString name = className.isEmpty() ? Tr::tr("My class") : className;
    for (int number = 2; known.contains(name); ++number)
        name = Tr::tr("My class %1").arg(number);
    return name;
}

QList<PupilRecord> MistakeBook::recordsFor(const QList<Pupil> &pupils) const
{
    QMap<QString, QList<Pupil>> classes;
    for (const Pupil &pupil : pupils)
        classes[pupil.className].append(pupil);
    QMap<QString, QString> groupOf;
    for (const auto &[className, members] : classes.asKeyValueRange())
        groupOf.insert(className, groupFor(members));

    QList<PupilRecord> records;
    for (Pupil pupil : pupils) {
        const int place = static_cast<int>(records.size());
        const bool hasNamesake =
            std::ranges::count(classes[pupil.className], pupil.name, &Pupil::name) > 1;
        // As on their sheets.
        if (hasNamesake && pupil.number.isEmpty())
            pupil.number = QString::number(place + 1);
        pupil.included = true;
        const PupilRecord fresh{groupOf[pupil.className], pupil, place};
        // A list may have gained or lost its numbers since.
        QList<PupilRecord> named = recordsOf(fresh.group);
        named.removeIf([&](const PupilRecord &record) { return record.pupil.name != pupil.name; });
        records.append(named.size() == 1 && !hasNamesake ? named.first() : latest(fresh));
    }
    return records;
}

Result<PupilRecord> MistakeBook::recordNamed(const QString &name, const QString &group) const
{
    QList<PupilRecord> found = m_records;
    found.removeIf([&](const PupilRecord &record) {
        return (record.pupil.name != name && record.label() != name)
               || (!group.isEmpty() && record.group != group);
    });
    if (found.size() > 1) {
        QStringList labels;
        for (const PupilRecord &record : std::as_const(found))
            labels.append(Tr::tr("%1: %2").arg(record.group, record.label()));
        return badSetting(
            Tr::tr("Several pupils are called %1. Give the class, or the name with its "
                   "number. They are: %2")
                .arg(name, labels.join(Tr::tr("; "))));
    }
    const QString own = group.isEmpty() ? usualGroup() : group;
    return found.value(0, {own, {name}, static_cast<int>(recordsOf(own).size())});
}

Status MistakeBook::change(const PupilRecord &who, const std::function<void(PupilRecord &)> &edit)
{
    if (Status made = makePrivateFolder(pupilsFolder()); !made)
        return made;
    // Where the folder cannot be written, the writing itself gives the reason.
    QLockFile lock(mistakesFolder() + u"/lock"_s);
    lock.setStaleLockTime(lockStaleMs);
    if (!lock.tryLock(lockPatienceMs) && lock.error() == QLockFile::LockFailedError)
        return failure(Tr::tr("Another window is changing the records. Try again."));
    const QString path = recordFile(who);
    Result<PupilRecord> record =
        QFile::exists(path) ? readRecord(path) : PupilRecord{who.group, who.pupil, who.place};
    if (!record)
        return record.error();
    edit(*record);
    if (Status written = writeDocument(path, DocumentKind::Marks, recordToJson(*record)); !written)
        return written;
    m_records.removeIf(
        [&](const PupilRecord &old) { return identityOfPupil(old) == identityOfPupil(who); });
    m_records.append(*record);
    sort();
    return {};
}

Status MistakeBook::enrol(const QList<PupilRecord> &pupils)
{
    for (const PupilRecord &pupil : pupils) {
        if (Status filed =
                QFile::exists(recordFile(pupil)) ? Status() : change(pupil, [](PupilRecord &) {});
            !filed)
            return filed;
    }
    return {};
}

Status MistakeBook::put(const PupilRecord &who, const MarkedPaper &paper)
{
    return change(who, [&](PupilRecord &record) {
        const auto known = std::ranges::find(record.papers, paper.id, &MarkedPaper::id);
        if (known == record.papers.end()) {
            record.papers.append(paper);
            return;
        }
        const QDateTime first = known->time;
        *known = paper;
        known->time = first;
    });
}

Status MistakeBook::removePaper(const PupilRecord &who, const QString &paperId)
{
    return change(who, [&](PupilRecord &record) {
        record.papers.removeIf([&](const MarkedPaper &paper) { return paper.id == paperId; });
    });
}

Status MistakeBook::removeMistake(const PupilRecord &who, QuestionId id)
{
    return change(who, [&](PupilRecord &record) {
        for (MarkedPaper &paper : record.papers)
            paper.wrong.removeIf([&](const Mistake &mistake) { return mistake.id == id; });
    });
}

Status MistakeBook::remove(const QList<PupilRecord> &pupils)
{
    Status removed;
    for (const PupilRecord &pupil : pupils) {
        if (QFile file(recordFile(pupil)); file.exists() && !file.remove()) {
            removed =
                failure(Tr::tr("Cannot delete %1: %2")
                            .arg(QDir::toNativeSeparators(file.fileName()), file.errorString()));
        }
    }
    *this = MistakeBook();
    QSet<QString> needed;
    for (const PupilRecord &record : std::as_const(m_records)) {
        for (const MarkedPaper &paper : record.papers)
            needed += QSet(paper.sources.begin(), paper.sources.end());
    }
    // A record that cannot be read today may need any of them once it is mended.
    if (m_problems.isEmpty())
        removeSourcesBut(needed);
    return removed;
}

} // namespace ws
