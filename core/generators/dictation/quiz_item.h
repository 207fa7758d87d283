// One entry as it is asked, and its form as a Question.
#pragma once

#include "core/generators/dictation/settings.h"
#include "core/generators/question.h"

namespace ws::dictation {

struct QuizItem
{
    lists::Entry entry;
    Mode mode = Mode::Word;      ///< Never Mixed: each word is asked one way.
    QString scramble;            ///< The term's letters or words out of order.
    QList<int> missing;          ///< The only letters that are not printed; in rising order.
    int meaningRank = 0;         ///< In matching, the meanings of a group are sorted by this.
    bool wantsPhonetics = false; ///< From the settings, so it is not saved.

    bool asksMeaning() const { return mode == Mode::Meaning; }
    const QString &answer() const { return asksMeaning() ? entry.meaning : entry.term; }

    /// How many letters are printed at the start of the blank.
    int givenLetters() const;
    /// Nothing on the sheet tells which word it is.
    bool isReadOut() const;
    bool showsPhonetics() const;
};

struct Quiz
{
    Mode mode = Mode::Word; ///< Listening, if the list lacks what the chosen mode needs.
    QList<QuizItem> items;

    /// 看拼音写词语: each word is Chinese, and only its pinyin is given.
    bool isFromPinyin() const;
};

/// Whether a meaning is what tells the pupil which word is wanted, or is itself wanted.
bool needsMeanings(Mode mode);

bool lacksMeaning(const lists::Entry &entry);
/// With no meaning, phonetics can still say which word is wanted, as in 看拼音写词语.
bool lacksCue(const lists::Entry &entry);

/// Its data is `[mode, term, meaning, phonetics, unit]`, then the scramble, the missing places or
/// the meaning's rank where the mode has one.
Question questionOf(const QuizItem &item);

/// These refuse what is damaged, or was dealt for another mode.
Result<QuizItem> readItem(const Question &question, const Settings &settings);
Result<Quiz> readQuiz(const Questions &questions, const Settings &settings);

QJsonArray toJsonArray(const QList<int> &numbers);

} // namespace ws::dictation
