// How one entry of a workbook changes from day to day.
#pragma once

#include "core/generators/generator.h"

#include <QMap>

namespace ws {

constexpr int maxClimbSteps = 100;

/// A setting that goes through its steps, each for an equal share of the days.
struct Climb
{
    QString path;      ///< As `--set` takes it: `level`, `sections.0.skill`. Empty for none.
    QStringList steps; ///< Likewise.

    bool operator==(const Climb &) const = default;
};

struct Course
{
    int perDay = 0; ///< Of a text that is shared out. 0 spreads it over all the days.
    Climb climb;
    QMap<int, QJsonObject> ownDays; ///< What differs on a day that was changed alone, from 0.

    bool operator==(const Course &) const = default;
};

/// A setting that can climb.
struct Ladder
{
    QString path;
    QString label;
    QList<Choice> rungs; ///< From the easiest. None for a whole number.
    QString now;
    int least = 0; ///< Of a whole number.
    int most = 0;
};

/// Those that are in force among `values`.
QList<Ladder> laddersOf(const Generator &generator, const QJsonObject &values);

/// Every rung from one to another, or whole numbers in even steps. It may also go down.
Climb climbBetween(const Ladder &ladder, const QString &from, const QString &to);

/// The generator's checked settings for each day. None if all days are alike.
Result<QList<QJsonObject>> dailyValues(const Generator &generator, const QJsonObject &values,
                                       const Course &course, int days);

/// Empty for a course that changes nothing.
QJsonObject courseToJson(const Course &course);
Course courseFromJson(const QJsonObject &json);

} // namespace ws
