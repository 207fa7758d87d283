// Telling the words around sums, which may be passed over, from problems that cannot be read.
#pragma once

#include <QString>

namespace ws::arithmetic {

/// Drops the likes of `班级：3-2` and `Score: __/20`, whose values look like sums.
QString withoutFormFields(QString plain);

/// True of a title or an instruction. False of a word problem, and of a sum with units or letters.
bool isTitle(QString text);

/// Whether a line starts the list of answers that often follows the problems.
bool isAnswersTitle(const QString &plain);

/// True of `2026-3-15`, which is also a subtraction.
bool isDate(const QString &text);
bool isTimeOfDay(const QString &text);

} // namespace ws::arithmetic
