// Adding a sheet to a workbook, or a section to a mixed page.
#pragma once

#include "ui/document/document.h"

class QMenu;
class QWidget;

namespace ws::ui {

class Documents;

/// Adds what a generator's tab shows to `book`.
Status addFromTab(Document &book, const Document &tab);

/// Every generator, with its tab's settings and its presets.
QMenu *entryMenu(Document &book, Documents &documents, QWidget *parent,
                 const std::function<void(const Status &)> &added);

} // namespace ws::ui
