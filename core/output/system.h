// What files and printers need done differently on each system.
#pragma once

#include <QString>

class QPrinter;

namespace ws {

/// Whether another program has the file open, in a way that forbids replacing it.
bool isHeldOpen(const QString &path);

/// Sees that nothing comes out of a job that has begun. Qt's abort() does so on no system of ours.
void abandon(QPrinter &printer);

/// Takes back a range of pages that the dialog has told to the print system.
void removeSystemRange(QPrinter &printer);

} // namespace ws
