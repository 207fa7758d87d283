// What a tab shows and a .wssheet file holds: settings, and the questions that they have given.
#pragma once

#include "core/job/job.h"
#include "core/store/recipe.h"

namespace ws {

struct Worksheet
{
    Recipe recipe;
    Dealings dealings; ///< One for a preset, and one for each sheet of a workbook.
};

/// With nothing held, so that the questions come from `seed`.
Worksheet freshWorksheet(const Recipe &recipe, Seed seed);

/// With every question of `job`, which was made from `recipe`.
Worksheet exactWorksheet(const Recipe &recipe, const Job &job);

Result<JobSpec> makeSpec(const Worksheet &worksheet);

/// Gives an entry other settings, and lets go of the questions that they no longer suit. Tells
/// whether any that were held are lost.
bool changeEntry(Worksheet &worksheet, int entry, const QJsonObject &values);

/// Gives a workbook other settings of its own.
void changeBook(Worksheet &worksheet, const QJsonObject &values);

/// Changes how an entry of a workbook goes over the days. The days that it leaves as they were keep
/// their held questions.
void changeCourse(Worksheet &worksheet, int entry, const Course &course);

/// The course in which an entry has these settings of its generator on one day, and that day alone.
Course courseWithDay(const Workbook &workbook, int entry, int day, const QJsonObject &values);

/// The generator's own settings, as they are on one day.
QJsonObject valuesOnDay(const Workbook &workbook, int entry, int day);

/// The generator and settings of each entry.
const Preset &entryOf(const Worksheet &worksheet, int entry);

/// Settings are taken as they stand, even out of range, so that work in progress can be kept too.
QJsonObject worksheetToJson(const Worksheet &worksheet);
Result<Worksheet> worksheetFromJson(const QJsonObject &json);

Status writeWorksheet(const QString &path, const Worksheet &worksheet);

/// A saved sheet as it is, or a preset or workbook with questions from `seed`. It tells the kind by
/// the file's content, not its name.
struct OpenedFile
{
    Worksheet worksheet;
    DocumentKind kind = DocumentKind::Sheet;
};
Result<OpenedFile> openWorksheet(const QString &path, Seed seed);

} // namespace ws
