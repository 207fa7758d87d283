// A card as a question. The data of a flash card or a name card is
//
//     {"term": "cat", "phonetics": "kæt", "meaning": "猫", "picture": "🐱", "guessed": false}
//
// and that of a bingo card is {"squares": ["cat", "dog", …], "name": "Amy"}. Its squares run row by
// row, with "" for a free one.
#pragma once

#include "core/generators/generator.h"
#include "core/lists/words/entry.h"

namespace ws::cards {

/// Enough for the pinyin of the longest term.
constexpr int maxPhoneticsLength = 8 * lists::maxTermLength;

struct Card
{
    QString term;
    QString meaning; ///< Of a character: the words made with it, with spaces between.
    /// Of a name: a syllable for each Chinese character, with spaces between.
    QString phonetics;
    QString picture;        ///< A lists::pictureId().
    bool isGuessed = false; ///< Another pinyin is plausible, and the teacher has not said which.

    bool operator==(const Card &) const = default;
};

using Cards = QList<Card>;

Card cardFor(const lists::Entry &entry);

Question questionOf(const Card &card);
Result<Card> cardOf(const Question &question);
Result<Cards> cardsOf(const Questions &questions);

/// The Chinese character that `text` is, or else 0.
char32_t soleCharacter(const QString &text);

/// All that is written on them, for a check of the fonts.
QString textOf(const Cards &cards);

/// Names those whose pinyin is a guess.
QStringList pinyinWarnings(const Cards &cards);

} // namespace ws::cards
