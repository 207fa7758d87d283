// What printers need done differently on each system.
#pragma once

#include <QString>

#include <optional>

class QPrinter;

namespace ws {

/// Sees that nothing comes out of a job that has begun. Qt's abort() does so on no system of ours.
void abandon(QPrinter &printer);

/// Takes back a range of pages that the dialog has told to the print system.
void removeSystemRange(QPrinter &printer);

/// Whether the printer is paused or offline.
bool isQueueHalted(const QString &printerName);

/// Why the job that this thread has just ended was turned away, if Qt would not tell.
std::optional<QString> refusalOfLastJob();

} // namespace ws
