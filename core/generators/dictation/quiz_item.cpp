#include "core/generators/dictation/quiz_item.h"

#include "core/base/characters.h"
#include "core/base/tr.h"
#include "core/generators/dictation/deal/clues.h"
#include "core/generators/generator.h"
#include "core/lists/words/clue.h"
#include "core/lists/words/word_pictures.h"

#include <algorithm>
#include <array>

namespace ws::dictation {
namespace {

struct SavedMode
{
    Mode mode;
    QStringView id;
};

constexpr std::array<SavedMode, 13> savedModes{{{Mode::Word, u"word"},
                                                {Mode::Meaning, u"meaning"},
                                                {Mode::Listening, u"listening"},
                                                {Mode::FirstLetter, u"first_letter"},
                                                {Mode::MissingLetters, u"missing_letters"},
                                                {Mode::Scrambled, u"scrambled"},
                                                {Mode::Matching, u"matching"},
                                                {Mode::Trace, u"trace"},
                                                {Mode::Picture, u"picture"},
                                                {Mode::PictureMatching, u"picture_matching"},
                                                {Mode::PictureChoice, u"picture_choice"},
                                                {Mode::PictureTrace, u"picture_trace"},
                                                {Mode::SentenceGap, u"sentence_gap"}}};

/// The mode and the four texts of the entry come before it.
constexpr int cluePlace = 5;

bool needsCue(const QuizItem &item)
{
    return needsMeanings(item.mode) || (item.mode == Mode::Scrambled && item.scramble.isEmpty());
}

/// The letters that are given, with a line for each of the others.
QString hintOf(const QuizItem &item)
{
    QStringList letters = graphemesOf(item.entry.term);
    if (item.mode == Mode::FirstLetter)
        return letters.first(item.givenLetters()).join(QString()) + u"___"_s;
    for (const int place : item.missing)
        letters[place] = u"_"_s;
    return letters.join(QString());
}

QString textOf(const QuizItem &item)
{
    const lists::Entry &entry = item.entry;
    if (item.asksMeaning() || isMatched(item.mode) || isTraced(item.mode))
        return entry.term;
    if (item.mode == Mode::SentenceGap)
        return item.sentence.before + u"____"_s + item.sentence.after;
    if (isPictured(item.mode))
        return (Tr::tr("(picture)") + u"  "_s + item.choices.join(u" / "_s)).trimmed();
    QStringList parts{item.scramble, item.shownMeaning()};
    if (item.mode == Mode::Listening || item.isReadOut())
        parts = {Tr::tr("(listen)")};
    else if (needsCue(item) && lacksMeaning(entry))
        parts.append(entry.phonetics);
    if (item.mode == Mode::FirstLetter || item.mode == Mode::MissingLetters)
        parts.append(hintOf(item));
    parts.removeAll(QString());
    return parts.join(u"  "_s);
}

QStringList answersOf(const QuizItem &item)
{
    if (isTraced(item.mode))
        return {};
    return {item.mode == Mode::Matching ? lists::withoutStars(item.entry.meaning) : item.answer()};
}

bool hasAnswers(const QuizItem &item, const QStringList &answers)
{
    // In older files a meaning has its stars.
    const bool isMeaning = item.asksMeaning() || item.mode == Mode::Matching;
    return answers == answersOf(item) || (isMeaning && answers == QStringList(item.entry.meaning));
}

/// Whether a sheet of the `chosen` mode can have a word that is `asked` so.
bool suits(Mode asked, Mode chosen)
{
    if (asked == Mode::Listening && needsMeanings(chosen))
        return true;
    if (chosen == Mode::Meaning || chosen == Mode::Mixed)
        return asked == Mode::Word || asked == Mode::Meaning;
    return asked == chosen;
}

bool isLine(const QJsonValue &value, int maxLength)
{
    const QString text = value.toString();
    return value.isString() && text.size() <= maxLength && text == text.simplified();
}

/// Without the marks that scrambled() puts between the parts.
QString sortedCharacters(QString text)
{
    text.removeIf([](QChar character) { return QStringView(u" /()").contains(character); });
    std::ranges::sort(text);
    return text;
}

bool readMissing(QuizItem &item, const QJsonArray &places)
{
    const QStringList letters = graphemesOf(item.entry.term);
    int last = -1;
    for (const auto &value : places) {
        const int place = value.toInt(-1);
        if (place <= last || place >= letters.size() || letters[place] == u" ")
            return false;
        item.missing.append(place);
        last = place;
    }
    return !item.missing.isEmpty();
}

/// Empty unless it is an array of `least` to `most` texts.
QStringList textsOf(const QJsonValue &clue, int least, int most)
{
    QStringList texts;
    for (const QJsonArray array = clue.toArray(); const auto &value : array) {
        if (!value.isString() || value.toString().size() > lists::maxMeaningLength)
            return {};
        texts.append(value.toString());
    }
    return texts.size() >= least && texts.size() <= most ? texts : QStringList();
}

/// Her own picture is in the list, and nearly always with the same word.
bool findPicture(QuizItem &item, const lists::Entries &list)
{
    const auto same = std::ranges::find(list, item.entry.term, &lists::Entry::term);
    if (same != list.end())
        item.picture = lists::pictureWithId(item.pictureId, {*same});
    if (!item.picture)
        item.picture = lists::pictureWithId(item.pictureId, list);
    return item.picture || (item.mode == Mode::PictureTrace && item.pictureId.isEmpty());
}

/// Returns whether the item then has all that its mode needs.
bool readClue(QuizItem &item, const QJsonValue &clue)
{
    switch (item.mode) {
    case Mode::Scrambled:
        item.scramble = clue.toString();
        return clue.isString() && item.scramble.size() <= 4 * lists::maxTermLength
               && (item.scramble.isEmpty()
                   || sortedCharacters(item.scramble) == sortedCharacters(item.entry.term));
    case Mode::MissingLetters:
        return readMissing(item, clue.toArray());
    case Mode::Matching:
    case Mode::PictureMatching:
        item.meaningRank = clue.toInt(-1);
        return item.meaningRank >= 0 && (isPictured(item.mode) || !lacksMeaning(item.entry));
    case Mode::PictureChoice:
        item.choices = textsOf(clue, 2, choiceCount);
        return item.choices.count(item.entry.term) == 1;
    case Mode::SentenceGap: {
        const QStringList parts = textsOf(clue, 3, 3);
        item.sentence = {parts.value(0), parts.value(1), parts.value(2)};
        return !item.sentence.word.isEmpty() && isLine(item.sentence.word, lists::maxMeaningLength);
    }
    default:
        return clue.isUndefined() && !item.answer().isEmpty();
    }
}

} // namespace

bool GappedSentence::showsWord() const
{
    return lists::holdsWord(before, word) || lists::holdsWord(after, word);
}

QString QuizItem::answer() const
{
    if (mode == Mode::SentenceGap)
        return sentence.word;
    return asksMeaning() ? lists::withoutStars(entry.meaning) : entry.term;
}

QString QuizItem::shownMeaning() const
{
    if (asksMeaning() || isTraced(mode) || mode == Mode::PictureMatching)
        return lists::withoutStars(entry.meaning);
    return lists::clueOf({answer(), entry.meaning});
}

int QuizItem::givenLetters() const
{
    return mode == Mode::FirstLetter ? firstLetterLength(entry.term) : 0;
}

bool QuizItem::isReadOut() const
{
    return needsCue(*this) && lacksCue(entry);
}

bool QuizItem::showsPhonetics() const
{
    return !entry.phonetics.isEmpty()
           && (wantsPhonetics || (needsCue(*this) && lacksMeaning(entry)));
}

bool Quiz::isFromPinyin() const
{
    return std::ranges::all_of(items, [](const QuizItem &item) {
        return item.mode == Mode::Word && lacksMeaning(item.entry) && item.showsPhonetics()
               && hasHanzi(item.entry.term);
    });
}

bool lacksMeaning(const lists::Entry &entry)
{
    return lists::clueOf(entry).isEmpty();
}

bool lacksCue(const lists::Entry &entry)
{
    return lacksMeaning(entry) && entry.phonetics.isEmpty();
}

Question questionOf(const QuizItem &item)
{
    const lists::Entry &entry = item.entry;
    QJsonArray data{std::ranges::find(savedModes, item.mode, &SavedMode::mode)->id.toString(),
                    entry.term, entry.meaning, entry.phonetics, entry.unit};
    if (item.mode == Mode::Scrambled)
        data.append(item.scramble);
    else if (item.mode == Mode::MissingLetters)
        data.append(toJsonArray(item.missing));
    else if (isMatched(item.mode))
        data.append(item.meaningRank);
    else if (item.mode == Mode::PictureChoice)
        data.append(QJsonArray::fromStringList(item.choices));
    else if (item.mode == Mode::SentenceGap)
        data.append(QJsonArray{item.sentence.before, item.sentence.word, item.sentence.after});
    if (isPictured(item.mode))
        data.append(item.pictureId);
    return {textOf(item), answersOf(item), data, entry.term};
}

Result<QuizItem> readItem(const Question &question, const Settings &settings)
{
    QJsonArray data = question.data.toArray();
    const QString id = data.at(0).toString();
    const auto saved = std::ranges::find(savedModes, QStringView(id), &SavedMode::id);
    if (saved == savedModes.end() || !suits(saved->mode, settings.mode)
        || !isLine(data.at(1), lists::maxTermLength) || !isLine(data.at(2), lists::maxMeaningLength)
        || !isLine(data.at(3), lists::maxTermLength) || !isLine(data.at(4), lists::maxTermLength))
        return damagedQuestion();
    QuizItem item{.entry = {data.at(1).toString(), data.at(2).toString(), data.at(3).toString(),
                            data.at(4).toString()},
                  .mode = saved->mode,
                  .wantsPhonetics = settings.phonetics,
                  .wantsMeaning = settings.showMeanings};
    if (isPictured(item.mode)) {
        item.pictureId = data.takeAt(data.size() - 1).toString();
        if (!findPicture(item, settings.words))
            return damagedQuestion();
    }
    if (item.entry.term.isEmpty() || !readClue(item, data.at(cluePlace))
        || !hasAnswers(item, question.answers))
        return damagedQuestion();
    return item;
}

Result<Quiz> readQuiz(const Questions &questions, const Settings &settings)
{
    Quiz quiz{settings.mode};
    for (const Question &question : questions) {
        Result<QuizItem> item = readItem(question, settings);
        if (!item)
            return item.error();
        quiz.items.append(std::move(*item));
    }
    const auto heard = std::ranges::count(quiz.items, Mode::Listening, &QuizItem::mode);
    if (heard == quiz.items.size())
        quiz.mode = Mode::Listening;
    if (quiz.items.isEmpty() || (heard > 0 && quiz.mode != Mode::Listening))
        return damagedQuestion();
    return quiz;
}

QJsonArray toJsonArray(const QList<int> &numbers)
{
    QJsonArray array;
    for (const int number : numbers)
        array.append(number);
    return array;
}

} // namespace ws::dictation
