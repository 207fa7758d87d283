// A task in words, for lists of questions and for JSON. A picture is told as nearly as text can.
#pragma once

#include "core/generators/arithmetic/tasks/task.h"

namespace ws::arithmetic {

struct Wording
{
    QString text;
    QStringList answers;
    QStringList steps; ///< The number sentences of its key.
};

Wording wordingOf(const Task &task);

QString timeText(const Clock &task);
/// With each unit in brackets after its number.
QString sentenceText(const NumberSentence &sentence);
QString unitInBrackets(const QString &unit);

/// What it practises.
QString factText(const Task &task);

/// Whether they ask the same kind of thing, so that one may stand in for the other.
bool isSameSort(const Task &a, const Task &b);

} // namespace ws::arithmetic
