// Takes a term that is opened or dropped on the window to a tab that can use it.
#pragma once

#include "core/base/result.h"

namespace ws::ui {

class MainWindow;

/// An exported term, or a file with a schoolbook's tables. False for any other file.
Result<bool> openTermFile(MainWindow &window, const QString &path);

} // namespace ws::ui
