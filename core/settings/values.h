// Checking and changing settings in their JSON form.
#pragma once

#include "core/base/result.h"
#include "core/settings/field.h"

namespace ws {

const Field *findField(const Fields &fields, const QString &key);

QJsonObject defaultValues(const Fields &fields);

/// `values` with each missing key at its default, or the first unknown key or value out of range.
Result<QJsonObject> checkedValues(const Fields &fields, const QJsonObject &values);

/// `values` with the setting at `path` (`size`, `sections.0.count`) read from `text`.
/// The index just past the end of a list adds a record.
Result<QJsonObject> withSetting(const Fields &fields, const QJsonObject &values,
                                const QString &path, const QString &text);

/// Whether the setting at `path`, which withSetting() has taken, has any effect among `values`.
bool isInForce(const Fields &fields, const QJsonObject &values, const QString &path);

/// The gravest effect among the settings that differ; Effect::Look if none does.
Effect effectOfChange(const Fields &fields, const QJsonObject &before, const QJsonObject &after);

/// What a field accepts, in words: "1 to 100", "4, 6, 9".
QString describeRange(const Field &field);

/// A value as `--set` would take it.
QString describeValue(const Field &field, const QJsonValue &value);

} // namespace ws
