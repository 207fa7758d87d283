#include "core/job/course.h"

#include "core/base/literals.h"
#include "core/base/tr.h"
#include "core/job/job_settings.h"
#include "core/settings/values.h"

#include <QJsonArray>

namespace ws {

namespace {

void addLadders(QList<Ladder> &ladders, const Fields &fields, const QJsonObject &values,
                const QString &pathBefore, const QString &owner)
{
    for (const Field &field : fields) {
        if (field.applies && !field.applies(values))
            continue;
        const auto *records = std::get_if<RecordsKind>(&field.kind);
        if (records && std::ranges::any_of(records->fields, &Field::climbs)) {
            const QJsonArray all = values[field.key].toArray();
            for (int index = 0; index < all.size(); ++index) {
                addLadders(ladders, records->fields, all[index].toObject(),
                           u"%1%2.%3."_s.arg(pathBefore, field.key).arg(index),
                           all.size() > 1 ? u"%1 %2"_s.arg(records->recordName).arg(index + 1)
                                          : QString());
            }
        }
        if (!field.climbs)
            continue;
        Ladder ladder{pathBefore + field.key,
                      owner.isEmpty() ? field.label : Tr::tr("%1: %2").arg(owner, field.label),
                      {},
                      describeValue(field, values[field.key])};
        if (const auto *kind = std::get_if<ChoiceKind>(&field.kind)) {
            std::ranges::copy_if(kind->choices, std::back_inserter(ladder.rungs),
                                 [&](const Choice &choice) {
                                     return !kind->offered || kind->offered(values, choice.id);
                                 });
        } else if (const auto *range = std::get_if<IntegerKind>(&field.kind)) {
            // A least value with a name, such as "All", is no step of a climb.
            ladder.least = range->min + (range->minText.isEmpty() ? 0 : 1);
            ladder.most = range->max;
        }
        ladders.append(ladder);
    }
}

/// With more steps than days some are passed over, but never the first or the last.
qsizetype stepOnDay(int day, int days, qsizetype steps)
{
    return steps > days && days > 1 ? day * (steps - 1) / (days - 1) : day * steps / days;
}

Result<QList<QJsonObject>> stagesOf(const Generator &generator, const QJsonObject &values,
                                    const Climb &climb)
{
    if (climb.path.isEmpty() || climb.steps.isEmpty())
        return QList<QJsonObject>{values};
    const QList<Ladder> ladders = laddersOf(generator, values);
    if (std::ranges::find(ladders, climb.path, &Ladder::path) == ladders.end())
        return badSetting(Tr::tr("With these settings, %1 cannot climb.").arg(climb.path));
    if (climb.steps.size() > maxClimbSteps)
        return badSetting(Tr::tr("A climb has at most %1 steps.").arg(maxClimbSteps));
    const Fields fields = generator.fields();
    QList<QJsonObject> stages;
    for (const QString &step : climb.steps) {
        const auto changed = withSetting(fields, values, climb.path, step);
        const auto checked = changed ? checkedValues(fields, *changed) : changed;
        if (!checked)
            return checked.error();
        stages.append(*checked);
    }
    return stages;
}

} // namespace

QList<Ladder> laddersOf(const Generator &generator, const QJsonObject &values)
{
    QList<Ladder> ladders;
    addLadders(ladders, generator.fields(), values, {}, {});
    return ladders;
}

Climb climbBetween(const Ladder &ladder, const QString &from, const QString &to)
{
    const bool isNumber = ladder.rungs.isEmpty();
    const auto placeOf = [&](const QString &step) -> qsizetype {
        if (isNumber)
            return std::clamp(step.toInt(), ladder.least, ladder.most);
        const auto rung = std::ranges::find(ladder.rungs, step, &Choice::id);
        return rung == ladder.rungs.end() ? 0 : rung - ladder.rungs.begin();
    };
    const qsizetype first = placeOf(from);
    const qsizetype rise = placeOf(to) - first;
    const qsizetype gaps = std::min<qsizetype>(std::abs(rise), isNumber ? 9 : maxClimbSteps - 1);
    Climb climb{ladder.path};
    for (qsizetype step = 0; step <= gaps; ++step) {
        const qsizetype place = first + step * rise / std::max<qsizetype>(gaps, 1);
        climb.steps.append(isNumber ? QString::number(place) : ladder.rungs[place].id);
    }
    return climb;
}

Result<QList<QJsonObject>> dailyValues(const Generator &generator, const QJsonObject &values,
                                       const Course &course, int days)
{
    QList<QJsonObject> daily;
    if (course.climb.path.isEmpty() && course.ownDays.isEmpty())
        return daily;
    const auto stages = stagesOf(generator, values, course.climb);
    if (!stages)
        return stages;
    for (int day = 0; day < days; ++day) {
        Result<QJsonObject> own = stages->at(stepOnDay(day, days, stages->size()));
        if (course.ownDays.contains(day))
            own = checkedValues(generator.fields(), merged(*own, course.ownDays[day]));
        if (!own)
            return badSetting(
                Tr::tr("Day %1: %2").arg(QString::number(day + 1), own.error().message));
        daily.append(*own);
    }
    return daily;
}

QJsonObject courseToJson(const Course &course)
{
    QJsonObject json;
    if (course.perDay > 0)
        json.insert(u"per_day", course.perDay);
    if (!course.climb.path.isEmpty()) {
        json.insert(u"climb",
                    QJsonObject{{u"setting"_s, course.climb.path},
                                {u"steps"_s, QJsonArray::fromStringList(course.climb.steps)}});
    }
    QJsonObject days;
    for (const auto &[day, values] : course.ownDays.asKeyValueRange())
        days.insert(QString::number(day + 1), values);
    if (!days.isEmpty())
        json.insert(u"own_days", days);
    return json;
}

Course courseFromJson(const QJsonObject &json)
{
    const QJsonValue climb = json[u"climb"];
    Course course{std::max(0, json[u"per_day"].toInt()),
                  {climb[u"setting"].toString(), climb[u"steps"].toVariant().toStringList()}};
    const QJsonObject days = json[u"own_days"].toObject();
    for (auto day = days.begin(); day != days.end(); ++day)
        course.ownDays.insert(day.key().toInt() - 1, day->toObject());
    return course;
}

} // namespace ws
