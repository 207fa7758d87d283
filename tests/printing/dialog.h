// Answering the system's print dialog.
#pragma once

#include <QString>

#include <optional>

namespace ws::test {

struct DialogAnswer
{
    int copies = 1;
    std::optional<std::pair<int, int>> range;
    QString file; ///< Print to this PDF.
    bool cancel = false;
};

/// Fills in the next print dialog that opens, and closes it.
void answerPrintDialog(const DialogAnswer &answer);

} // namespace ws::test
