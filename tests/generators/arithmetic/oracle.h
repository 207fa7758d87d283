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
    QStringList working;
    QString note;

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

Ratio apply(Ratio a, QChar sign, Ratio b);
/// With `x` in the place of the letter.
Ratio valueOf(const QString &expression, Ratio x = {});
/// Each operation of an expression, in the order of working.
QList<Step> stepsOf(const QString &expression);

bool isTrue(const QString &statement);

/// Empty for a sound problem. Otherwise what is wrong: a false answer, a second answer, a step
/// below zero, a trailing zero, or brackets that change nothing.
QString faultOf(const Printed &question);

/// The same for any problem in signs: equations, ratios and ≈ too, and each line of the working.
QString faultWithWorking(const Printed &question);
/// Names a step that needs long multiplication, or a common denominator.
QString hardStepIn(const Printed &question);

/// For a question with a picture, a figure or a story. None if `skill` has no such questions.
std::optional<QString> faultOfTask(const Printed &question, const QString &skill);

/// For + and − in whole numbers, column by column as on paper.
bool regroups(const Step &step);
bool isTrivial(const Step &step);

} // namespace ws::test::sums
