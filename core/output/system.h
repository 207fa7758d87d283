// What printers need done differently on each system.
#pragma once

class QPrinter;

namespace ws {

/// Sees that nothing comes out of a job that has begun. Qt's abort() does so on no system of ours.
void abandon(QPrinter &printer);

/// Takes back a range of pages that the dialog has told to the print system.
void removeSystemRange(QPrinter &printer);

} // namespace ws
