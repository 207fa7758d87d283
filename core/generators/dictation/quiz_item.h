// One entry as it is asked, and its form as a Question.
#pragma once

#include "core/generators/dictation/settings.h"
#include "core/generators/question.h"

namespace ws::dictation {

/// The words beside a picture, of which one is to be circled.
constexpr int choiceCount = 3;

/// A sentence, cut at the word that is left out.
struct GappedSentence
{
    QString before;
    QString word;
    QString after;

    /// As a teacher writes it: My *cat* says miaow.
    QString marked() const { return before + u'*' + word + u'*' + after; }
    /// Whether the word can still be read, since it comes twice.
    bool showsWord() const;
};

struct QuizItem
{
    lists::Entry entry;
    Mode mode = Mode::Word; ///< Never Mixed: each word is asked one way.
    QString scramble;       ///< The term's letters or words out of order.
    QList<int> missing;     ///< The only letters that are not printed; in rising order.
    int meaningRank = 0;    ///< In matching, the meanings of a group are sorted by this.
    QString pictureId;      ///< See lists::pictureId().
    QStringList choices;    ///< To circle one of. The term is among them.
    GappedSentence sentence;

    // These follow from the settings, so they are not saved.
    bool wantsPhonetics = false;
    bool wantsMeaning = false;
    std::shared_ptr<const Drawing> picture;

    bool asksMeaning() const { return mode == Mode::Meaning; }
    QString answer() const;
    /// As it is printed beside the question: with a gap wherever it would tell the answer.
    QString shownMeaning() const;

    /// How many letters are printed at the start of the blank.
    int givenLetters() const;
    /// Nothing on the sheet tells which word it is.
    bool isReadOut() const;
    bool showsPhonetics() const;
    bool showsMeaning() const { return wantsMeaning || !offersMeanings(mode); }
};

struct Quiz
{
    Mode mode = Mode::Word; ///< Listening, if the list lacks what the chosen mode needs.
    QList<QuizItem> items;

    /// 看拼音写词语: each word is Chinese, and only its pinyin is given.
    bool isFromPinyin() const;
};

/// One that only repeats the term counts as none.
bool lacksMeaning(const lists::Entry &entry);
/// With no meaning, phonetics can still say which word is wanted, as in 看拼音写词语.
bool lacksCue(const lists::Entry &entry);

/// Its data is `[mode, term, meaning, phonetics, unit]`, then the scramble, the missing places,
/// the meaning's rank, the choices or the sentence's three parts where the mode has one, and last
/// the picture's id where it has that.
Question questionOf(const QuizItem &item);

/// These refuse what is damaged, or was dealt for another mode.
Result<QuizItem> readItem(const Question &question, const Settings &settings);
Result<Quiz> readQuiz(const Questions &questions, const Settings &settings);

QJsonArray toJsonArray(const QList<int> &numbers);

} // namespace ws::dictation
