// The labels that head the columns of word lists, in Chinese and English.
#pragma once

#include "core/lists/words/columns.h"

namespace ws::lists {

bool isLabel(const QString &cell);

/// How many roles the cells name, if one is of terms or meanings. `word, 单词` is an entry, and
/// counts one.
qsizetype rolesNamed(const QStringList &cells);

/// Indexes into `rows`.
QList<qsizetype> findHeaders(const QList<Row> &rows);

/// The one at the top, or -1.
qsizetype findHeader(const QList<Row> &rows);

Roles rolesFromHeader(const QStringList &cells);

/// Nothing for the name of a language, which may be on either side.
std::optional<Role> roleOfLabel(const QString &text);

/// Whether `text` is what a column of words might be headed: `Words`, `生字`.
bool isTermLabel(const QString &text);

/// A header whose labels are parted by no more than spaces: `单词 音标 释义`.
bool isHeaderLine(const QString &line);

} // namespace ws::lists
