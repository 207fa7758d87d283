#include "core/generators/copybook/deal/word_making.h"

#include "core/writing/hanzi/reading_alone.h"

#include <algorithm>

namespace ws::copybook {
namespace {

constexpr qsizetype wordsFound = 2;
constexpr qsizetype longestTypedWord = 6;

bool isWordWith(const Word &word, char32_t character)
{
    return word.size() > 1 && word.size() <= longestTypedWord
           && std::ranges::find(word, character, &ReadSymbol::han) != word.end();
}

/// 长（长大） is zhǎng. The tones that 一 and 不 take in a word are not their own.
ReadSymbol readAsIn(const Word &word, ReadSymbol symbol)
{
    if (symbol.reading.certainty == hanzi::Certainty::Chosen || symbol.han == U'一'
        || symbol.han == U'不')
        return symbol;
    const ReadSymbol inWord = withOwnTone(*std::ranges::find(word, symbol.han, &ReadSymbol::han));
    symbol.reading = {inWord.reading.syllable, inWord.reading.certainty};
    symbol.pinyin = inWord.pinyin;
    return symbol;
}

} // namespace

bool makesWords(const Settings &settings)
{
    return settings.mode == Mode::Preview || shows(settings, Fact::Words);
}

ReadSymbol withOwnTone(ReadSymbol symbol)
{
    symbol.reading.syllable = hanzi::readingAlone(symbol);
    symbol.pinyin = symbol.reading.syllable.marked();
    return symbol;
}

Pieces charactersWithTypedWords(const QList<ReadSymbol> &symbols, Mode mode)
{
    Pieces pieces;
    for (const Word &line : splitParagraphs(symbols)) {
        bool takesWords = false;
        for (const Word &word : wordsOf(line)) {
            if (takesWords && isWordWith(word, pieces.last().cells.symbols.first().han)) {
                Piece &piece = pieces.last();
                if (!piece.notes) {
                    piece.cells.symbols = {readAsIn(word, piece.cells.symbols.first())};
                    piece.notes = Notes();
                }
                piece.notes->words.append(spelling(word));
                continue;
            }
            takesWords = word.size() == 1;
            for (const Word &one : charactersOf(word))
                pieces.append(
                    Piece{{0, mode == Mode::Preview ? Word{withOwnTone(one.first())} : one}});
        }
    }
    return pieces;
}

WordMaker::WordMaker(const QString &text, const Settings &settings)
{
    if (makesWords(settings))
        m_finder = lists::WordFinder::forText(text);
}

Result<Notes> WordMaker::notesFor(const ReadSymbol &symbol, const QStringList &typed) const
{
    auto notes = notesOf(symbol.han);
    if (!notes)
        return notes;
    notes->words = typed;
    if (!typed.isEmpty() || !m_finder)
        return notes;
    const Result<lists::WordFinder> &finder = *m_finder;
    if (!finder)
        return finder.error();
    const auto found = finder->wordsWith(symbol.han, hanzi::readingAlone(symbol), wordsFound);
    if (!found)
        return found.error();
    for (const lists::FoundWord &word : *found)
        notes->words.append(word.text);
    return notes;
}

} // namespace ws::copybook
