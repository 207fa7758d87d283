// A sheet of mistakes, with new questions like them. It is an ordinary mixed page, to be edited,
// printed, saved and marked as any other.
#pragma once

#include "core/job/job.h"
#include "core/store/mistakes/record.h"
#include "core/store/worksheet.h"

namespace ws {

constexpr int maxSimilar = 10;
constexpr int maxReviewed = 200;

struct ReviewOrder
{
    enum class Kind {
        Commonest, ///< One sheet for the class.
        Personal,  ///< One for each pupil.
    };

    QList<PupilRecord> wholeClass;
    Kind kind = Kind::Commonest;
    std::optional<PupilRecord> only; ///< The one pupil to make a personal sheet for.
    int similar = 1;                 ///< New questions for each mistake.
    int most = 20;                   ///< Mistakes on a sheet.
    Seed seed = 0;
    QJsonObject values; ///< Of workbookFields(), such as the paper, in place of the usual ones.
};

struct Review
{
    Worksheet worksheet;
    Job job;
    QStringList warnings; ///< What was left out. The job has its own.
};

Result<Review> makeReview(const ReviewOrder &order, const Progress &progress = {});

} // namespace ws
