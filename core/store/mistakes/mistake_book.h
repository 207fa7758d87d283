// 错题本: the records of all pupils. Each has a file, which every change reads and writes again, so
// a kill loses only the change under way, and two windows lose nothing of each other's.
#pragma once

#include "core/store/mistakes/record.h"

namespace ws {

class MistakeBook
{
public:
    /// Reads all the records.
    MistakeBook();

    /// By class, and in the order of its list.
    const QList<PupilRecord> &records() const { return m_records; }
    /// One for each file that cannot be read. Such a file is never written over.
    const QStringList &problems() const { return m_problems; }

    /// The class that was marked last comes first.
    QStringList groups() const;
    QList<PupilRecord> recordsOf(const QString &group) const;
    /// The record of the same pupil, or else `who` itself.
    PupilRecord latest(const PupilRecord &who) const;

    /// A record for each of a class list, in its order: the known one, or else a new one. Most of
    /// the names tell a class that has none of its own.
    QList<PupilRecord> recordsFor(const QList<lists::Pupil> &pupils) const;
    /// For one who is on no class list. `group` may be empty if that leaves no doubt.
    Result<PupilRecord> recordNamed(const QString &name, const QString &group) const;
    /// The class marked last, or a name for the first.
    QString usualGroup() const;

    /// Files those who are new, so that a review has a sheet for those who made no mistake.
    Status enrol(const QList<PupilRecord> &pupils);
    /// Marking a paper again corrects it.
    Status put(const PupilRecord &who, const MarkedPaper &paper);
    Status removePaper(const PupilRecord &who, const QString &paperId);
    /// As if it had never been marked wrong.
    Status removeMistake(const PupilRecord &who, QuestionId id);
    Status remove(const QList<PupilRecord> &pupils);

private:
    Status change(const PupilRecord &who, const std::function<void(PupilRecord &)> &edit);
    QString groupFor(const QList<lists::Pupil> &pupils) const;
    void sort();

    QList<PupilRecord> m_records;
    QStringList m_problems;
};

} // namespace ws
