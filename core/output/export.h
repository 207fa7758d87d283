// A job into files.
#pragma once

#include "core/job/job.h"

namespace ws {

enum class Format { Pdf, Svg, Png, Json, Word };

/// By the path's ending.
Result<Format> formatOf(const QString &path);

/// Writes the pages that the job's settings ask for, and returns the paths. Several SVG or PNG
/// pages are numbered `name-1.png`; keys in a file of their own go to `name-key.pdf`.
/// On failure or cancellation no file is made or changed.
Result<QStringList> exportJob(const Job &job, const QString &path, const Progress &progress = {});

/// The files beside `path` that are named as its further pages or its keys would be.
QStringList companionFiles(const QString &path);

/// A warning if companions of `path` are not among `written`: an old key would mislead.
QStringList leftoverWarnings(const QString &path, const QStringList &written);

/// One PDF for each pupil or version, in `folder`, which is made if need be.
Result<QStringList> exportEachPupil(const Job &job, const QString &folder,
                                    const Progress &progress = {});

/// A warning if `folder` has PDF files that are not among `written`, such as a former pupil's.
QStringList leftoverPupilWarnings(const QString &folder, const QStringList &written);

/// The job's exercises as the command line documents them.
QByteArray toJson(const Job &job);

} // namespace ws
