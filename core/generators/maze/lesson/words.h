// The teacher's words, and the letters that lead astray from them.
#pragma once

#include <QStringList>

namespace ws::maze {

constexpr int mostLetters = 24;

/// Commas and the like part them, and so do spaces between Chinese characters. Each comes once.
QStringList wordsIn(const QString &text);

/// Its letters or characters, each with its accents. Spaces are left out.
QStringList spellingOf(const QString &word);

/// Letters of the same kind as those of `word`, and not in it. They come from `others` where the
/// script has no short alphabet. There is always one.
QStringList decoysFor(const QString &word, const QStringList &others);

} // namespace ws::maze
