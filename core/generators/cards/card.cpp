#include "core/generators/cards/card.h"

#include "core/base/literals.h"
#include "core/base/tr.h"
#include "core/generators/naming.h"
#include "core/lists/words/clue.h"
#include "core/lists/words/word_pictures.h"
#include "core/writing/hanzi/annotated_text.h"

#include <algorithm>

namespace ws::cards {

Card cardFor(const lists::Entry &entry)
{
    return {lists::withoutStars(entry.term), lists::withoutStars(entry.meaning), entry.phonetics,
            lists::pictureId(entry)};
}

Question questionOf(const Card &card)
{
    QStringList answers{card.phonetics, card.meaning};
    answers.removeAll(QString());
    // 长 cháng and 长 zhǎng are two cards, and so are the two senses of orange.
    const QString sense = soleCharacter(card.term) != 0 ? card.phonetics : card.meaning;
    return {card.term, answers,
            QJsonObject{{u"term"_s, card.term},
                        {u"phonetics"_s, card.phonetics},
                        {u"meaning"_s, card.meaning},
                        {u"picture"_s, card.picture},
                        {u"guessed"_s, card.isGuessed}},
            card.term + u'|' + sense};
}

Result<Card> cardOf(const Question &question)
{
    Card card{question.data[u"term"].toString(), question.data[u"meaning"].toString(),
              question.data[u"phonetics"].toString(), question.data[u"picture"].toString(),
              question.data[u"guessed"].toBool()};
    if (card.term.isEmpty() || card.term.size() > lists::maxTermLength
        || card.meaning.size() > lists::maxMeaningLength
        || card.phonetics.size() > maxPhoneticsLength)
        return damagedQuestion();
    return card;
}

Result<Cards> cardsOf(const Questions &questions)
{
    Cards cards;
    for (const Question &question : questions) {
        const Result<Card> card = cardOf(question);
        if (!card)
            return card.error();
        cards.append(*card);
    }
    return cards;
}

char32_t soleCharacter(const QString &text)
{
    if (text.size() > 2)
        return 0;
    const QList<hanzi::Symbol> symbols = hanzi::parseAnnotated(text).symbols;
    return symbols.size() == 1 ? symbols.first().han : 0;
}

QString textOf(const Cards &cards)
{
    QString text;
    for (const Card &card : cards)
        text += card.term + card.meaning + card.phonetics;
    return text;
}

QStringList pinyinWarnings(const Cards &cards)
{
    QStringList guesses;
    for (const Card &card : cards) {
        if (card.isGuessed)
            guesses.append(card.term + u' ' + card.phonetics.simplified());
    }
    return warningNaming(Tr::tr("Check this pinyin, and click Edit on a card to correct it: %1."),
                         guesses);
}

} // namespace ws::cards
