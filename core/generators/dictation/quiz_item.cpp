#include "core/generators/dictation/quiz_item.h"

#include "core/base/tr.h"
#include "core/generators/dictation/clues.h"
#include "core/generators/generator.h"

#include <algorithm>
#include <array>

namespace ws::dictation {
namespace {

struct SavedMode
{
    Mode mode;
    QStringView id;
};

constexpr std::array<SavedMode, 8> savedModes{{{Mode::Word, u"word"},
                                               {Mode::Meaning, u"meaning"},
                                               {Mode::Listening, u"listening"},
                                               {Mode::FirstLetter, u"first_letter"},
                                               {Mode::MissingLetters, u"missing_letters"},
                                               {Mode::Scrambled, u"scrambled"},
                                               {Mode::Matching, u"matching"},
                                               {Mode::Trace, u"trace"}}};

/// The mode and the four texts of the entry come before it.
constexpr int cluePlace = 5;

bool needsCue(const QuizItem &item)
{
    return needsMeanings(item.mode) || (item.mode == Mode::Scrambled && item.scramble.isEmpty());
}

/// The letters that are given, with a line for each of the others.
QString hintOf(const QuizItem &item)
{
    QStringList letters = lettersOf(item.entry.term);
    if (item.mode == Mode::FirstLetter)
        return letters.first(item.givenLetters()).join(QString()) + u"___"_s;
    for (const int place : item.missing)
        letters[place] = u"_"_s;
    return letters.join(QString());
}

QString textOf(const QuizItem &item)
{
    const lists::Entry &entry = item.entry;
    if (item.asksMeaning() || item.mode == Mode::Matching || item.mode == Mode::Trace)
        return entry.term;
    QStringList parts{item.scramble, entry.meaning};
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
    if (item.mode == Mode::Trace)
        return {};
    return {item.mode == Mode::Matching ? item.entry.meaning : item.answer()};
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
    const QStringList letters = lettersOf(item.entry.term);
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
        item.meaningRank = clue.toInt(-1);
        return item.meaningRank >= 0 && !lacksMeaning(item.entry);
    default:
        return clue.isUndefined() && !item.answer().isEmpty();
    }
}

} // namespace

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

bool needsMeanings(Mode mode)
{
    return mode == Mode::Word || mode == Mode::Meaning || mode == Mode::Mixed
           || mode == Mode::FirstLetter || mode == Mode::Matching;
}

bool lacksMeaning(const lists::Entry &entry)
{
    return entry.meaning.isEmpty();
}

bool lacksCue(const lists::Entry &entry)
{
    return entry.meaning.isEmpty() && entry.phonetics.isEmpty();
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
    else if (item.mode == Mode::Matching)
        data.append(item.meaningRank);
    return {textOf(item), answersOf(item), data, entry.term};
}

Result<QuizItem> readItem(const Question &question, const Settings &settings)
{
    const QJsonArray data = question.data.toArray();
    const QString id = data.at(0).toString();
    const auto saved = std::ranges::find(savedModes, QStringView(id), &SavedMode::id);
    if (saved == savedModes.end() || !suits(saved->mode, settings.mode)
        || !isLine(data.at(1), lists::maxTermLength) || !isLine(data.at(2), lists::maxMeaningLength)
        || !isLine(data.at(3), lists::maxTermLength) || !isLine(data.at(4), lists::maxTermLength))
        return damagedQuestion();
    QuizItem item{.entry = {data.at(1).toString(), data.at(2).toString(), data.at(3).toString(),
                            data.at(4).toString()},
                  .mode = saved->mode,
                  .wantsPhonetics = settings.phonetics};
    if (item.entry.term.isEmpty() || !readClue(item, data.at(cluePlace))
        || answersOf(item) != question.answers)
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
