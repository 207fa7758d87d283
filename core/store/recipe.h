// The settings that a job is made from: a preset or a workbook.
#pragma once

#include "core/store/workbook.h"

namespace ws {

using Recipe = std::variant<Preset, Workbook>;

/// The settings that `--set` and the print dialog address, and their values.
Fields fieldsOf(const Recipe &recipe);
QJsonObject &valuesOf(Recipe &recipe);

Result<JobSpec> makeSpec(const Recipe &recipe, Seed seed);

/// Tells the kind by the file's content, not its name.
Result<Recipe> readRecipe(const QString &path);
Status writeRecipe(const QString &path, const Recipe &recipe);

} // namespace ws
