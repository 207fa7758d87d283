// What is known of one pupil: each paper that was marked, with its wrong questions in full.
#pragma once

#include "core/base/result.h"
#include "core/generators/question.h"
#include "core/lists/pupils/roster.h"

#include <QDateTime>

namespace ws {

/// The same for a question on whatever sheet it comes.
using QuestionId = quint64;
QuestionId idOf(const QString &generator, const Question &question);

struct Mistake
{
    QuestionId id = 0;
    int number = 0; ///< Through the sheet, from 1.
    Question question;
    QString source; ///< The id of the settings that it was set with.
    QString skill;
    QString label; ///< If the question's text would tell a reader nothing.
};

struct MarkedPaper
{
    QString id;
    QString title;
    QString code;
    QDateTime time; ///< When it was first marked.
    QList<Mistake> wrong;
    QList<QuestionId> right;
    QStringList sources; ///< Of all its sections.
};

struct PupilRecord
{
    QString group;             ///< The class that the pupil is filed under.
    lists::Pupil pupil;        ///< As printed. No name stands for the whole class.
    int place = 0;             ///< In the class list.
    QList<MarkedPaper> papers; ///< Oldest first.

    bool isWholeClass() const { return pupil.name.isEmpty(); }
    QString label() const;
    const MarkedPaper *paper(const QString &id) const;
};

/// A mistake that is still in a pupil's book.
struct OpenMistake
{
    const Mistake *mistake = nullptr; ///< Its latest occurrence.
    int times = 0;
    QDateTime latest;
};

/// A question leaves the book once it has been right on this many papers since it was last wrong.
constexpr int rightAnswersToLeave = 2;

/// Those missed most often first, and then the latest. They point into `record`.
QList<OpenMistake> openMistakes(const PupilRecord &record);

QJsonObject recordToJson(const PupilRecord &record);
Result<PupilRecord> recordFromJson(const QJsonObject &json);

} // namespace ws
