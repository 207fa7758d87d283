#include "core/generators/staff/set/runs.h"

#include "core/base/tr.h"
#include "core/generators/content.h"
#include "core/generators/score_table.h"
#include "core/generators/staff/exercise_settings.h"
#include "core/generators/staff/plan.h"
#include "core/generators/staff/set/blocks.h"
#include "core/generators/staff/wording.h"
#include "core/page/packed_height.h"

#include <cmath>

namespace ws::staff {
namespace {

constexpr double cardGapMm = 4;
constexpr double smallestStaffMm = 2;

bool isCard(Task task)
{
    return task == Task::Name || task == Task::Write;
}

QList<Items> byExercise(const Items &items)
{
    QList<Items> groups;
    for (const Item &item : items) {
        if (groups.isEmpty() || groups.last().first().task != item.task)
            groups.emplaceBack();
        groups.last().append(item);
    }
    return groups;
}

Run headedRun(const Items &items)
{
    const Rubric rubric = rubricOf(items);
    return {.heading = rubric.heading,
            .name = labelOf(taskOptions(), items.first().task),
            .instruction = rubric.instruction};
}

QSizeF leastSizeOf(const Items &items, const Settings &settings)
{
    if (isCard(items.first().task))
        return cardShapeOf(items, settings).size;
    QSizeF size(0, 0);
    for (const Item &item : items)
        size = size.expandedTo(isMelodic(item.task) ? leastMelodySize(item) : leastTraceSize(item));
    return size;
}

double wantedStaffMm(const Settings &settings, const Room &room)
{
    return tightenedStaffMm(settings.staffMm, room);
}

/// As asked, or the largest at which each line fits under its heading.
double staffMmFor(const QList<Items> &groups, const Settings &settings, const Room &room)
{
    double staffMm = wantedStaffMm(settings, room);
    for (const Items &items : groups) {
        Run run = headedRun(items);
        run.heading += u"0000"_s; // For its number.
        const double heightMm = room.area.height() - headingHeightMm(run, room.area.width());
        const QSizeF least = leastSizeOf(items, settings);
        const double spaceMm =
            std::min(room.area.width() / least.width(), heightMm / least.height());
        staffMm = std::min(staffMm, std::floor(spaceMm * staffHeight * 10) / 10);
    }
    return std::max(staffMm, smallestStaffMm);
}

int columnsOf(const CardShape &shape, double spaceMm, const Room &room)
{
    const double fitting =
        (room.area.width() + cardGapMm) / (shape.size.width() * spaceMm + cardGapMm);
    return std::max(1, static_cast<int>(fitting));
}

Run exerciseRun(const Items &items, int firstQuestion, const Settings &settings, double spaceMm,
                const Room &room)
{
    Run run = headedRun(items);
    // In brackets, so that no number is taken for a note of numbered notation.
    run.numbering = {u"(%1)"_s, {std::min(3.4, 1.4 * spaceMm)}};
    run.packing = {.columnGapMm = cardGapMm, .rowGapMm = room.tightened(2.5, 1), .spreadMm = 9};
    CardShape shape;
    if (isCard(items.first().task)) {
        shape = cardShapeOf(items, settings);
        run.packing.columns = columnsOf(shape, spaceMm, room);
    }
    for (int question = firstQuestion; const Item &item : items) {
        std::vector<Block> blocks;
        if (isMelodic(item.task))
            blocks = melodyBlocks(item, spaceMm, room.area.width());
        else if (isCard(item.task))
            blocks.push_back(cardBlock(item, shape, spaceMm));
        else
            blocks.push_back(traceBlock(item, spaceMm));
        for (Block &block : blocks) {
            block.question = question;
            run.blocks.push_back(std::move(block));
        }
        ++question;
    }
    return run;
}

Runs exerciseRuns(const QList<Items> &groups, const Settings &settings, double staffMm,
                  const Room &room)
{
    Runs runs;
    for (int first = 0; const Items &items : groups) {
        runs.push_back(exerciseRun(items, first, settings, staffMm / staffHeight, room));
        first += static_cast<int>(items.size());
    }
    return runs;
}

QJsonObject exerciseContent(const Questions &questions, double staffMm)
{
    return {{u"questions"_s, dataWithAnswers(questions)}, {u"staff_mm"_s, staffMm}};
}

} // namespace

Result<Setting> setExercises(const Settings &settings, const Questions &questions, const Room &room)
{
    Items items;
    for (const Question &question : questions) {
        const auto item = itemOf(question);
        if (!item)
            return item.error();
        items.append(*item);
    }
    const QList<Items> groups = byExercise(items);
    const double staffMm = staffMmFor(groups, settings, room);
    if (staffMm <= smallestStaffMm)
        return badSetting(Tr::tr("There is no room for a staff. Choose larger paper."));

    Setting setting{
        .title = Tr::tr("Music exercises"),
        .runs = exerciseRuns(groups, settings, staffMm, room),
        .content = [questions, staffMm] { return exerciseContent(questions, staffMm); }};
    if (setting.runs.size() == 1)
        setting.title = setting.runs.front().name;
    if (staffMm < wantedStaffMm(settings, room)) {
        setting.warnings.append(Tr::tr("The staves shrank from %1 mm to %2 mm to fit the page. For "
                                       "the full size, choose larger paper.")
                                    .arg(settings.staffMm)
                                    .arg(staffMm));
    }
    return setting;
}

double heightOnPageMm(const Items &items, const Settings &settings, const Room &room)
{
    const QList<Items> groups = byExercise(items);
    Runs runs = exerciseRuns(groups, settings, staffMmFor(groups, settings, room), room);
    // The teacher may yet give marks, and several exercises then get their total.
    if (groups.size() > 1 && !room.mixed)
        runs.insert(runs.begin(), totalLine(0));
    return packedHeightMm(runs, room.area.width());
}

int questionsInRow(const Item &item, const Settings &settings, const Room &room)
{
    if (!isCard(item.task))
        return 1;
    return columnsOf(cardShapeOf({item}, settings), settings.staffMm / staffHeight, room);
}

double melodyHeight(const Item &melody, const Settings &settings, const Room &room)
{
    double height = 0;
    for (const Block &block :
         melodyBlocks(melody, 1, room.area.width() * staffHeight / settings.staffMm))
        height += block.size.height();
    return height;
}

} // namespace ws::staff
