#pragma once

class QPrinter;
class QWidget;

namespace ws::ui {

/// Runs the system's print dialog on a prepared printer, and tells whether it was accepted.
/// If the teacher asks for a file, the printer's outputFileName() is that of a PDF.
/// The printer's paper changes only if the teacher changes it.
bool runPrintDialog(QPrinter &printer, int pageCount, QWidget *parent);

} // namespace ws::ui
