// Marking the sheets of a job: who had which, and what was wrong on them.
#pragma once

#include "core/job/job.h"
#include "core/store/mistakes/mistake_book.h"

#include <set>

namespace ws {

/// Questions of a sheet, counted from 1 through its sections.
using QuestionNumbers = std::set<int>;

/// One who had sheets of a job.
struct Sitter
{
    PupilRecord record;
    int booklet = 0;
};

/// Those of the job's class list who got sheets. None if it has no list.
QList<Sitter> sittersOf(const Job &job, const MistakeBook &book);

/// The same for a saved sheet and its reprints, and another for a review that asks the same again.
QString paperIdOf(const Job &job, int sheet);

/// None if the paper is not marked yet.
std::optional<QuestionNumbers> wrongOn(const Job &job, int sheet, const PupilRecord &record);

/// All the other questions count as right. The job's whole class list is enrolled.
Status markPaper(MistakeBook &book, const PupilRecord &who, const Job &job, int sheet,
                 const QuestionNumbers &wrong);

} // namespace ws
