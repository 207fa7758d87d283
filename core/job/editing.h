// Changing one question of a job, or one part of it, and nothing else. Each function gives the
// dealings from which the changed job is made.
#pragma once

#include "core/job/job.h"

namespace ws {

struct QuestionPlace
{
    int sheet = 0;
    int section = 0;
    int question = 0;

    bool operator==(const QuestionPlace &) const = default;
};

/// Null if the job has no such question.
const Question *questionAt(const Job &job, const QuestionPlace &place);

/// The `number`th question of a sheet, counted from 1 through its sections.
Result<QuestionPlace> findQuestion(const Job &job, int sheet, int number);

/// Every question of the job, held as it is. What is held of days or versions that the job
/// leaves out stays too.
Dealings dealingsOf(const Job &job);

/// Another question by the same rules, which repeats none on the sheet and none of the topics
/// `taken`.
Result<Dealings> withAnother(const Job &job, const QuestionPlace &place, Seed seed,
                             QSet<QString> taken = {}, const std::stop_token &stop = {});

QuestionForm formOf(const Job &job, const QuestionPlace &place);
/// An edited question is also kept.
Result<Dealings> withEdit(const Job &job, const QuestionPlace &place, const QJsonObject &form);

Dealings without(const Job &job, const QuestionPlace &place);

/// A question moves only among those of its own part.
bool canMove(const Job &job, const QuestionPlace &place, int to);
Dealings withMove(const Job &job, const QuestionPlace &place, int to);

Dealings withKeep(const Job &job, const QuestionPlace &place, bool kept);

/// New questions for the part of a section that this one is in, but for its kept ones.
Result<Dealings> withNewPart(const Job &job, const QuestionPlace &place, Seed seed,
                             const std::stop_token &stop = {});

/// New questions for the sections that `isMeant` picks, but for their kept ones.
Dealings withNew(const Job &job, const std::function<bool(const Origin &)> &isMeant, Seed seed);

} // namespace ws
