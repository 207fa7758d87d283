// Sheets from any tabs, in order, repeated over days.
#pragma once

#include "core/job/course.h"
#include "core/job/job_spec.h"
#include "core/store/presets.h"

namespace ws {

constexpr int maxWorkbookSheets = 200;
constexpr int maxRepeat = 100;

struct WorkbookSheet
{
    Preset preset; ///< Its values are those of entryFields(), lists and texts included.
    int repeat = 1;
    /// Fixes the exercise. A workbook's file does not hold it, and gives new exercises.
    std::optional<Seed> seed;
    Course course;
};

struct Workbook
{
    QJsonObject values; ///< Of workbookFields().
    QList<WorkbookSheet> sheets;
};

/// Title, layout, days and cover, and the header of mixed pages.
Fields bookFields();
/// Those, then paper and class.
Fields workbookFields();

/// Whether a day's sheets run on as one.
bool flows(const Workbook &workbook);
int daysOf(const Workbook &workbook);
/// Whether it is just one mixed page: it flows, for one day and without a cover.
bool isMixedPage(const Workbook &workbook);
Workbook emptyMixedPage();

Result<JobSpec> makeSpec(const Workbook &workbook, Seed seed);

QJsonObject workbookToJson(const Workbook &workbook);
Result<Workbook> workbookFromJson(const QJsonObject &json);

Result<Workbook> readWorkbook(const QString &path);
Status writeWorkbook(const QString &path, const Workbook &workbook);

/// The paths of the workbooks that come with the program.
QStringList exampleWorkbooks();

} // namespace ws
