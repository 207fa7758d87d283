#pragma once

#include "core/base/language.h"
#include "core/base/result.h"

namespace ws::ui {

/// Opens the window, on a preset or workbook unless `file` is empty, and runs until it is closed.
/// `language` overrides the one that the user chose last.
Status runApplication(const QString &file, std::optional<Language> language);

} // namespace ws::ui
