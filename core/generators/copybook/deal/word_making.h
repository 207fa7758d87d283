// 组词: the words that the teacher types for a character, and those that are found for it.
#pragma once

#include "core/generators/copybook/piece.h"
#include "core/lists/lessons/word_finder.h"

namespace ws::copybook {

/// A preview always does, so that its column for words can be turned on without dealing again.
bool makesWords(const Settings &settings);

/// With its hanzi::readingAlone(), as it is learnt.
ReadSymbol withOwnTone(ReadSymbol symbol);

/// A piece for each character. Words that follow a lone character on its line and hold it, as in
/// 春（春天 春风）, go into its notes, and tell its reading.
Pieces charactersWithTypedWords(const QList<ReadSymbol> &symbols, Mode mode);

class WordMaker
{
public:
    WordMaker(const QString &text, const Settings &settings);

    /// With the `typed` words, or else with two that are found if makesWords().
    Result<Notes> notesFor(const ReadSymbol &symbol, const QStringList &typed) const;

private:
    std::optional<Result<lists::WordFinder>> m_finder;
};

} // namespace ws::copybook
