#pragma once

#include "ui/document/documents.h"
#include "ui/lists/saved_list_change.h"

class QWidget;

namespace ws::ui {

/// Asks whether the tabs and workbook entries that hold the list as it was are to have it as it is.
/// Each can be undone in its own tab.
void offerListUpdate(const lists::SavedListChange &change, Documents &documents,
                     const Session &session, QWidget *parent);

} // namespace ws::ui
