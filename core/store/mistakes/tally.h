// Which questions and skills were missed most, and by whom.
#pragma once

#include "core/store/mistakes/record.h"

namespace ws {

struct TallyRow
{
    QString skill;
    QString question; ///< Empty in a row about a skill.
    QString answer;
    QuestionId id = 0;
    int times = 0;
    QStringList pupils; ///< Who missed it, most often first.
    int stillOpen = 0;  ///< How many of these mistakes are still in a pupil's book.
};

/// Each from the most often missed.
struct Tally
{
    QList<TallyRow> skills;
    QList<TallyRow> questions;
};

Tally tallyOf(const QList<PupilRecord> &records);

/// The headings of cellsOf().
QStringList tallyHeadings();
QStringList cellsOf(const TallyRow &row);

/// The skills, then the questions. Excel opens it by a double click, and takes no cell for a
/// formula, a date or a number that is not one.
QByteArray toCsv(const Tally &tally);

} // namespace ws
