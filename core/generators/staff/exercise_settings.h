// The settings of the exercises. Saved questions and their edit forms use the same ids and labels.
#pragma once

#include "core/generators/staff/settings.h"

#include <algorithm>

namespace ws::staff {

Options<Task> taskOptions();
Options<Clef> pitchedClefOptions();
Options<int> majorKeyOptions();
/// Each with an id like `3_4`, and a label like 3/4.
Options<Metre> figuredMetreOptions(const QList<Metre> &metres);
Options<Metre> melodyMetreOptions();
Options<Naming> namingOptions();

template <typename Value>
QString idOf(const Options<Value> &options, const Value &value)
{
    return std::ranges::find(options, value, &Option<Value>::value)->id;
}

template <typename Value>
QString labelOf(const Options<Value> &options, const Value &value)
{
    return std::ranges::find(options, value, &Option<Value>::value)->label;
}

/// Whether its questions are melodies, not single notes or signs.
constexpr bool isMelodic(Task task)
{
    return task >= Task::ToNumbered;
}

void declareExercises(Schema<Settings> &all);

} // namespace ws::staff
