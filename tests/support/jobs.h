// Making whole jobs in tests.
#pragma once

#include "core/job/job.h"
#include "core/store/worksheet.h"

namespace ws::test {

const Generator &generatorNamed(const QString &id);

/// `settings` are written as on the command line: "count=4 answers=after".
Result<Job> makeJob(const QString &generator, const QString &settings = {},
                    const QJsonObject &more = {}, Seed seed = 1);
Result<Job> makeJob(const Preset &preset, Seed seed = 1);
Result<Job> jobOf(const Worksheet &worksheet);

const Questions &questionsOf(const Job &job, int sheet = 0, int section = 0);

/// The setting `pupils`, with everyone ticked but those at the places in `absent`.
QJsonObject classOf(const QStringList &names, const QList<int> &absent = {});

/// Adds a row for each built-in preset, with the columns `generator` and `preset`.
void addPresetRows();
Preset fetchPreset();

/// Every visible text of a page, with a line for each.
QString wordsOn(const Page &page);

} // namespace ws::test
