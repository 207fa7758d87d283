// Picks what is to be practised out of a pasted text.
#pragma once

#include "core/writing/hanzi/reading.h"

namespace ws::copybook {

using hanzi::ReadSymbol;

/// Chinese characters that are written together.
using Word = QList<ReadSymbol>;

QString spelling(const Word &word);
QString pinyinOf(const Word &word);

/// The unbroken runs of Chinese characters.
QList<Word> wordsOf(const QList<ReadSymbol> &symbols);

/// Each Chinese character as a word of its own.
QList<Word> charactersOf(const QList<ReadSymbol> &symbols);

/// Keeps the first of those that are written and read alike.
QList<Word> withoutRepeats(const QList<Word> &words);

/// `word` in parts of at most `maxLength`, cut between the dictionary's words where it can be.
QList<Word> partsOf(const Word &word, qsizetype maxLength);

/// The letters and pictures that cells for characters have no place for, each once.
/// Punctuation, numbering and spaces only part the words, and are not among them.
QStringList foreignSymbols(const QList<ReadSymbol> &symbols);

/// The letters, words and sentences to write on four lines, without numbering or Chinese.
QStringList englishItems(const QList<ReadSymbol> &symbols);

/// Typed syllables with their tone marks, and the pinyin of each Chinese word.
QStringList pinyinItems(const QList<ReadSymbol> &symbols);

} // namespace ws::copybook
