// The table at the top of a test paper, in which the teacher writes each section's score.
#pragma once

#include "core/page/block.h"

namespace ws {

struct Score
{
    QString mark; ///< The section's number; empty for the only section.
    int points = 0;
};

/// The most that the table takes of the first page, with the gap below it.
constexpr double scoreTableRoomMm = 26;

/// Without the gap below it.
constexpr double totalLineMm = 5.5;

int totalOf(const QList<Score> &scores);

Run scoreTable(QList<Score> scores, double widthMm);

/// In place of the table.
Run totalLine(int total);

} // namespace ws
