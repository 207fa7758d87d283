// Settings to try on any generator.
#pragma once

#include "core/job/job.h"

#include <QJsonArray>

namespace ws::test {

/// The ends of a field's range, or each of its choices.
QJsonArray extremesOf(const Field &field);

/// A field, which may belong to the first record of a list.
struct Knob
{
    Field field;
    QString list;

    QJsonObject neighbours(const QJsonObject &values) const
    {
        return list.isEmpty() ? values : values[list][0].toObject();
    }

    bool appliesIn(const QJsonObject &values) const
    {
        return !field.applies || field.applies(neighbours(values));
    }

    QJsonObject firstWhereItApplies(const QList<QJsonObject> &all) const
    {
        const auto found = std::ranges::find_if(
            all, [this](const QJsonObject &values) { return appliesIn(values); });
        return found == all.end() ? all.first() : *found;
    }

    QJsonObject put(const QJsonObject &values, const QJsonValue &value) const
    {
        const QJsonObject changed = merged(neighbours(values), {{field.key, value}});
        return list.isEmpty() ? changed : merged(values, {{list, QJsonArray{changed}}});
    }
};

QList<Knob> knobsOf(const Generator &generator);

QList<QJsonObject> presetValues(const Generator &generator);

/// One of `bases`, with up to `changes` settings changed at random.
QJsonObject randomValues(const QList<QJsonObject> &bases, const QList<Knob> &knobs, int changes,
                         Random &random);

/// What is wrong with the first and last leaf of the sheets and of the keys; empty if nothing.
QString jobFault(const Job &job);

/// Adds a row for each generator, with the column `id`.
void addGeneratorRows();

} // namespace ws::test
