#include "core/generators/cards/deal/bingo.h"

#include "core/generators/cards/deal/dealing.h"
#include "core/generators/naming.h"
#include "core/lists/words/lexicon.h"

#include <algorithm>

namespace ws::cards {
namespace {

/// For a card whose words no other has, and then again for one that only lays them out otherwise.
/// Eight words have 40,320 layouts, so the second always succeeds in practice.
constexpr int triesForCard = 20;

Cards singleCharacters(const Cards &words, QStringList &lacking)
{
    Cards characters;
    for (const Card &word : words) {
        const qsizetype before = characters.size();
        for (const hanzi::Symbol &symbol : hanzi::parseAnnotated(word.term).symbols) {
            if (symbol.han != 0)
                characters.append(
                    {symbol.text, symbol.text == word.term ? word.meaning : word.term});
        }
        if (characters.size() == before)
            lacking.append(word.term);
    }
    return characters;
}

/// What a pupil tells its square by; empty if it has nothing to show.
QString lookOf(const Card &call, Squares squares)
{
    if (squares == Squares::Pictures)
        return call.picture;
    return squares == Squares::Meanings ? call.meaning : call.term.toCaseFolded();
}

/// A child who hears "bird" would cover the hen too.
bool mayBeMistaken(const Card &call, const Cards &earlier, Squares squares)
{
    return squares == Squares::Pictures && std::ranges::any_of(earlier, [&](const Card &other) {
               return lists::couldSharePicture(call.term, other.term);
           });
}

QString lackMessage(Squares squares)
{
    if (squares == Squares::Pictures)
        return Tr::tr("These have no picture, and are left out: %1.");
    return squares == Squares::Meanings
               ? Tr::tr("These have no meaning, and are left out: %1.")
               : Tr::tr("These have no Chinese character, and are left out: %1.");
}

int wordsOnCard(const Settings &settings)
{
    return settings.grid * settings.grid - (settings.hasFreeCentre() ? 1 : 0);
}

/// No two are alike. As far as the list allows, no two hold the same words either, since those
/// would be full at the same call.
QList<QStringList> differentCards(QStringList terms, int words, qsizetype count, Seed seed)
{
    Random random(seed);
    QList<QStringList> cards;
    QSet<QStringList> layouts;
    QSet<QStringList> choices;
    for (qsizetype made = 0; made < count; ++made) {
        QStringList card;
        QStringList choice;
        for (int tried = 0; tried < 2 * triesForCard; ++tried) {
            for (qsizetype place = 0; place < words; ++place)
                terms.swapItemsAt(place, random.between(place, terms.size() - 1));
            card = choice = terms.first(words);
            choice.sort();
            if (tried < triesForCard ? !choices.contains(choice) : !layouts.contains(card))
                break;
        }
        layouts.insert(card);
        choices.insert(choice);
        cards.append(card);
    }
    return cards;
}

Question bingoQuestion(QStringList terms, const QString &owner, const Settings &settings)
{
    if (settings.hasFreeCentre())
        terms.insert(terms.size() / 2, QString());
    return {terms.join(u" | "_s),
            {},
            QJsonObject{{u"squares"_s, QJsonArray::fromStringList(terms)}, {u"name"_s, owner}}};
}

} // namespace

QStringList Pool::terms() const
{
    QStringList all;
    for (const Card &call : calls)
        all.append(call.term);
    return all;
}

Result<Pool> poolOf(const Settings &settings)
{
    const Result<Cards> words = listedWords(settings);
    if (!words)
        return words.error();
    const bool splits = settings.squares == Squares::Characters;
    QStringList lacking;
    QStringList alike;
    QSet<QString> terms;
    QSet<QString> looks;
    Pool pool;
    for (const Card &call : splits ? singleCharacters(*words, lacking) : *words) {
        const QString look = lookOf(call, settings.squares);
        if (look.isEmpty()) {
            lacking.append(call.term);
        } else if (!terms.contains(call.term) && !looks.contains(look)
                   && !mayBeMistaken(call, pool.calls, settings.squares)) {
            pool.calls.append(call);
            terms.insert(call.term);
            looks.insert(look);
        } else if (!splits) {
            alike.append(call.term);
        }
    }
    if (splits && pool.calls.isEmpty())
        return noCharacters();
    pool.warnings =
        warningNaming(lackMessage(settings.squares), lacking)
        + warningNaming(Tr::tr("These could not be told from an earlier word when called, and "
                               "are left out: %1."),
                        alike);
    if (pool.calls.size() < wordsOnCard(settings)) {
        const QString message = Tr::tr("A card of %1 × %1 needs %2 different words, and the list "
                                       "gives %3. Add words, or choose a smaller grid.")
                                    .arg(settings.grid)
                                    .arg(wordsOnCard(settings))
                                    .arg(pool.calls.size());
        return badSetting((QStringList(message) + pool.warnings).join(u' '));
    }
    return pool;
}

Result<Dealt> dealBingo(const Settings &settings, const Request &request)
{
    const Result<Pool> pool = poolOf(settings);
    const Result<QStringList> owners = pool ? ownersOf(request) : pool.error();
    if (!owners)
        return owners.error();
    const auto cardsUpTo = [&](qsizetype count) {
        return differentCards(pool->terms(), wordsOnCard(settings), count, request.seed);
    };
    Dealt dealt{.warnings = pool->warnings};
    if (!request.pupil.isEmpty()) {
        // Pupils may share a seed, so each takes the card of their place in the class.
        const qsizetype place = request.classNames.indexOf(hanzi::withoutReadings(request.pupil));
        dealt.questions.append(
            bingoQuestion(cardsUpTo(std::max<qsizetype>(place, 0) + 1).last(), {}, settings));
        return dealt;
    }
    for (const QStringList &card :
         cardsUpTo(owners->isEmpty() ? settings.bingoCards : owners->size())) {
        const QString owner = hanzi::withoutReadings(owners->value(dealt.questions.size()));
        dealt.questions.append(bingoQuestion(card, owner, settings));
    }
    return dealt;
}

Question withOwnerOf(const Question &old, Question card)
{
    QJsonObject data = card.data.toObject();
    data.insert(u"name", old.data[u"name"].toString());
    card.data = data;
    return card;
}

Result<QList<BingoCard>> bingoCardsOf(const Questions &questions, const Pool &pool,
                                      const Settings &settings)
{
    QHash<QString, int> places;
    for (int place = 0; const Card &call : pool.calls)
        places.insert(call.term, place++);
    QList<BingoCard> cards;
    for (const Question &question : questions) {
        BingoCard &card = cards.emplaceBack();
        card.owner = question.data[u"name"].toString().left(lists::maxTermLength);
        for (const QJsonArray squares = question.data[u"squares"].toArray();
             const auto &square : squares) {
            const QString term = square.toString();
            if (!term.isEmpty() && !places.contains(term))
                return damagedQuestion();
            card.squares.append(term.isEmpty() ? std::nullopt : std::optional(places[term]));
        }
        if (card.squares.size() != qsizetype{settings.grid} * settings.grid)
            return damagedQuestion();
    }
    return cards;
}

} // namespace ws::cards
