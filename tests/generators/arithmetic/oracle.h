// Judges problems by their printed text alone. It shares no code with the generator.
#pragma once

#include "core/generators/generator.h"
#include "tests/support/sheets.h"

#include <QJsonArray>

namespace ws::test::sums {

struct Ratio
{
    qint64 top = 0;
    qint64 bottom = 1; ///< 0 after a division by zero.

    bool operator==(const Ratio &) const = default;
};

struct Step
{
    Ratio a;
    QChar sign;
    Ratio b;
    Ratio result;
};

struct Printed
{
    QString text;
    QStringList answers;

    /// The text with its answers in place.
    QString filled() const;
    /// Each operation before the relation. A division with a remainder gives its quotient.
    QList<Step> steps() const;
};

QList<Printed> questionsOf(const Exercise &exercise);

/// Generates one section with these settings.
Result<ExercisePtr> section(const QJsonObject &values, Seed seed = 1);

/// Generates from a preset's settings, less the title, which is the job's.
Result<ExercisePtr> presetSheet(QJsonObject values, Seed seed = 1, QSizeF area = a4Area());

bool isTrue(const QString &statement);

/// Empty for a sound problem. Otherwise what is wrong: a false answer, a second answer, a step
/// below zero, a trailing zero, or brackets that change nothing.
QString faultOf(const Printed &question);

/// For + and − in whole numbers, column by column as on paper.
bool regroups(const Step &step);
bool isTrivial(const Step &step);

} // namespace ws::test::sums
