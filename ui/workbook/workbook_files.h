// The questions around saving a workbook.
#pragma once

#include "ui/widgets/message_bar.h"
#include "ui/workbook/workbook_document.h"

namespace ws::ui {

/// Asks for a file if the workbook has none, or if `askPath` is set. Returns what to tell.
Messages saveWorkbook(WorkbookDocument &document, bool askPath, QWidget *parent);

enum class Unsaved { Save, Discard, Cancel };

Unsaved askAboutUnsavedWorkbook(QWidget *parent);

} // namespace ws::ui
