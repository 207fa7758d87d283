// Generates the exercises of a job, and says who gets which.
#pragma once

#include "core/base/progress.h"
#include "core/generators/composition.h"
#include "core/job/job_spec.h"

namespace ws {

/// Where a section of a sheet comes from.
struct Origin
{
    int entry = 0;
    DealKey key;
};

/// A header and its sections. Several pupils may share it.
struct Sheet
{
    int entry = 0; ///< Of its first section.
    int version = 0;
    int day = 0;
    ExercisePtr exercise;
    QString code;        ///< Derived from the questions; printed in the footer.
    CompositionPtr body; ///< The exercise, with its sections in view.
    QList<Origin> origins;
};

/// All that one pupil gets; without a class list, one version.
struct Booklet
{
    std::optional<lists::Pupil> pupil;
    int place = 0; ///< In the whole class list, or among the versions.
    int version = 0;
    QList<int> sheets;
};

struct ClassWork
{
    QList<Sheet> sheets;
    QList<Booklet> booklets;
    QStringList warnings;
};

/// Exercises that become JSON take no pages, so the page limit does not bind them.
enum class Purpose { Pages, Data };

Result<ClassWork> generateClassWork(const JobSpec &spec, Purpose purpose, const Progress &progress);

} // namespace ws
