#include "core/generators/cards/deal/dealing.h"

#include "core/generators/naming.h"
#include "core/lists/lessons/word_finder.h"
#include "core/lists/words/pinyin.h"
#include "core/writing/hanzi/reading_alone.h"

#include <QRegularExpression>

#include <algorithm>

namespace ws::cards {
namespace {

constexpr qsizetype wordsOnBack = 3;

/// The term, with the list's pinyin in it if that has a syllable for each character.
QString annotatedTerm(const Card &word)
{
    QList<hanzi::Symbol> symbols = hanzi::parseAnnotated(word.term).symbols;
    QList<hanzi::Syllable> given = hanzi::parseSyllables(word.phonetics);
    if (given.size() != lists::hanCount(word.term))
        return word.term;
    for (hanzi::Symbol &symbol : symbols) {
        if (symbol.han != 0 && !given.isEmpty())
            symbol.chosen = given.takeFirst();
    }
    return hanzi::writeAnnotated(symbols);
}

/// The words that a list gives beside a single character, where others have a meaning.
QStringList wordsBeside(const Card &word)
{
    constexpr qsizetype longestWord = 4;
    static const QRegularExpression between(uR"(\P{sc=Han})"_s);
    QStringList words = soleCharacter(word.term) != 0 ? word.meaning.split(between) : QStringList();
    words.removeIf([&](const QString &one) {
        return one.size() < 2 || one.size() > longestWord || !one.contains(word.term);
    });
    return words;
}

Result<lists::WordFinder> finderFor(const Settings &settings)
{
    QStringList lines;
    for (const lists::Entry &entry : settings.words) {
        const Card word{entry.term, entry.meaning, entry.phonetics};
        lines << annotatedTerm(word) << wordsBeside(word);
    }
    return lists::WordFinder::forText(lines.join(u'\n'));
}

Status addWords(Card &card, const lists::WordFinder &finder)
{
    const auto found = finder.wordsWith(
        soleCharacter(card.term), hanzi::parseSyllables(card.phonetics).value(0), wordsOnBack);
    if (!found)
        return found.error();
    QStringList words;
    for (const lists::FoundWord &word : *found)
        words.append(word.text);
    card.meaning = words.join(u' ');
    return {};
}

/// A card for each character of the word, still without words.
Result<Cards> bareCards(const Card &word)
{
    // 长 with 长大 beside it is zhǎng.
    const QStringList beside = word.phonetics.isEmpty() ? wordsBeside(word) : QStringList();
    const auto characters = charactersOf(beside.isEmpty() ? word : Card{beside.first()});
    if (!characters)
        return characters.error();
    const bool isAsTyped = soleCharacter(word.term) != 0 && beside.isEmpty();
    Cards cards;
    for (hanzi::ReadSymbol character : *characters) {
        if (!beside.isEmpty() && character.text != word.term)
            continue;
        const bool isGuessed = character.reading.certainty == hanzi::Certainty::Guessed;
        // The pinyin that she gave a word is no choice for its characters alone.
        character.reading.certainty = isAsTyped ? hanzi::Certainty::Chosen : hanzi::Certainty::Sure;
        cards.append({.term = character.text,
                      .phonetics = hanzi::readingAlone(character).marked(),
                      .isGuessed = isGuessed});
    }
    return cards;
}

} // namespace

Result<QList<hanzi::ReadSymbol>> charactersOf(const Card &word)
{
    auto read = hanzi::readText(annotatedTerm(word));
    if (!read)
        return read.error();
    read->symbols.removeIf([](const hanzi::ReadSymbol &symbol) { return symbol.han == 0; });
    return read->symbols;
}

Result<Card> characterCard(const QString &character, const QString &pinyin,
                           const Settings &settings)
{
    Result<Cards> cards = bareCards({character, {}, pinyin});
    const auto finder = cards ? finderFor(settings) : cards.error();
    const Status added = finder ? addWords(cards->first(), *finder) : finder.error();
    return added ? Result<Card>(cards->first()) : added.error();
}

Result<Dealt> dealCharacters(const Settings &settings, const Request &request)
{
    const Result<Cards> words = listedWords(settings);
    const auto finder = words ? finderFor(settings) : words.error();
    if (!finder)
        return finder.error();
    Cards cards;
    QSet<QString> seen;
    QStringList foreign;
    for (const Card &word : *words) {
        const Result<Cards> own = bareCards(word);
        if (!own)
            return own.error();
        if (own->isEmpty())
            foreign.append(word.term);
        for (const Card &card : *own) {
            if (const QString topic = questionOf(card).topic(); !seen.contains(topic)) {
                seen.insert(topic);
                cards.append(card);
            }
        }
    }
    if (cards.isEmpty())
        return noCharacters();

    Dealt dealt;
    for (const int place : chosenPlaces(cards, settings, request)) {
        Card &card = cards[place];
        if (const Status added = addWords(card, *finder); !added)
            return added.error();
        dealt.questions.append(questionOf(card));
    }
    dealt.warnings =
        warningNaming(Tr::tr("These have no Chinese character, and are left out: %1."), foreign);
    return dealt;
}

Error noCharacters()
{
    return badSetting(Tr::tr("The list has no Chinese character. Choose a Chinese list, or type "
                             "the lesson's characters or words."));
}

} // namespace ws::cards
