#include "core/generators/dictation/questions.h"

#include "core/base/tr.h"
#include "core/generators/dictation/checks.h"
#include "core/generators/dictation/clues.h"
#include "core/lists/words/rude_words.h"

#include <algorithm>
#include <numeric>

namespace ws::dictation {
namespace {

using lists::Entries;
using lists::Entry;

bool lacksMeaning(const Entry &entry)
{
    return entry.meaning.isEmpty();
}

/// With no meaning, phonetics can still say which word is wanted, as in 看拼音写词语.
bool lacksCue(const Entry &entry)
{
    return entry.meaning.isEmpty() && entry.phonetics.isEmpty();
}

bool needsMeanings(Mode mode)
{
    return mode == Mode::Word || mode == Mode::Meaning || mode == Mode::Mixed
           || mode == Mode::FirstLetter || mode == Mode::Matching;
}

QStringList termsWhere(const Entries &entries, const std::function<bool(const Entry &)> &test)
{
    QStringList terms;
    for (const Entry &entry : entries) {
        if (test(entry))
            terms.append(entry.term);
    }
    return terms;
}

/// Makes the best of missing meanings, and says what it did.
void allowForMeanings(Quiz &quiz, Entries &entries)
{
    const QStringList bare = termsWhere(entries, lacksMeaning);
    if (!needsMeanings(quiz.mode) || bare.isEmpty())
        return;
    if (quiz.mode == Mode::Matching && entries.size() - bare.size() >= 2) {
        entries.removeIf(lacksMeaning);
        quiz.warnings.append(
            Tr::tr("These words have no meaning to match, and are left out: %1").arg(listed(bare)));
    } else if (quiz.mode == Mode::Matching
               || (quiz.mode != Mode::FirstLetter && std::ranges::all_of(entries, lacksCue))) {
        quiz.mode = Mode::Listening;
        quiz.warnings.append(Tr::tr("This task needs meanings, which the list lacks, so the sheet "
                                    "is for listening. Add meanings, or choose another task."));
    } else {
        const QStringList voiced = termsWhere(
            entries, [](const Entry &entry) { return lacksMeaning(entry) && !lacksCue(entry); });
        if (!voiced.isEmpty()) {
            quiz.warnings.append(
                Tr::tr("These words have no meaning, so their phonetics are given instead: %1")
                    .arg(listed(voiced)));
        }
        if (const QStringList silent = termsWhere(entries, lacksCue); !silent.isEmpty()) {
            quiz.warnings.append(Tr::tr("These words have no meaning, so please read them out: %1")
                                     .arg(listed(silent)));
        }
    }
}

Entries picked(const Entries &entries, const Settings &settings, Random &random)
{
    QList<int> order(entries.size());
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    if (settings.count > 0 && settings.count < order.size())
        order.resize(settings.count);
    if (!settings.shuffle)
        std::ranges::sort(order);
    Entries chosen;
    for (const int index : order)
        chosen.append(entries[index]);
    return chosen;
}

/// Half of the entries that have a meaning are asked for it.
void askBothWays(QList<Question> &questions, Random &random)
{
    QList<Question *> turnable;
    for (Question &question : questions) {
        if (!lacksMeaning(question.entry))
            turnable.append(&question);
    }
    random.shuffle(turnable);
    for (Question *question : turnable.first(turnable.size() / 2))
        question->asked = Asked::Meaning;
}

Status scrambleAll(Quiz &quiz, const Entries &entries, Random &random)
{
    const Result<QStringList> &rude = lists::rudeWords();
    if (!rude)
        return rude.error();
    Unwanted unwanted{{}, *rude};
    // No order avoids a single character.
    unwanted.evenInPart.removeIf([](const QString &word) { return word.size() == 1; });
    for (const Entry &entry : entries)
        unwanted.words.insert(entry.term.toLower());
    QStringList unchanged;
    for (Question &question : quiz.questions) {
        question.scramble = scrambled(question.entry.term, unwanted, random);
        if (question.scramble.isEmpty())
            unchanged.append(question.entry.term);
    }
    if (!unchanged.isEmpty()) {
        quiz.warnings.append(
            Tr::tr("These words cannot be scrambled, so their letters are not shown: %1")
                .arg(listed(unchanged)));
    }
    return {};
}

Question questionFor(const Entry &entry, Mode mode, Random &random)
{
    Question question{entry};
    // Places in a term are counted as it is written out, with single spaces.
    question.entry.term = entry.term.simplified();
    if (mode == Mode::Meaning && !lacksMeaning(entry))
        question.asked = Asked::Meaning;
    if (mode == Mode::FirstLetter)
        question.givenLetters = firstLetterLength(question.entry.term);
    if (mode == Mode::MissingLetters)
        question.missing = missingPlaces(question.entry.term, random);
    return question;
}

} // namespace

Result<Quiz> makeQuiz(const Settings &settings, Random &random)
{
    Result<Entries> entries = lists::includedEntries(settings.words);
    if (!entries)
        return entries.error();
    if (settings.mode == Mode::Matching && (entries->size() < 2 || settings.count == 1))
        return badSetting(Tr::tr("Matching needs at least two words."));

    Quiz quiz{settings.mode};
    allowForMeanings(quiz, *entries);
    if (settings.count > entries->size()) {
        quiz.warnings.append(Tr::tr("You asked for %1 words, but the list has only %2.")
                                 .arg(settings.count)
                                 .arg(entries->size()));
    }
    for (const Entry &entry : picked(*entries, settings, random))
        quiz.questions.append(questionFor(entry, quiz.mode, random));
    if (quiz.mode == Mode::Mixed)
        askBothWays(quiz.questions, random);
    if (quiz.mode == Mode::Scrambled) {
        if (const Status done = scrambleAll(quiz, *entries, random); !done)
            return done.error();
    }

    for (Question &question : quiz.questions) {
        const bool needsCue = needsMeanings(quiz.mode)
                              || (quiz.mode == Mode::Scrambled && question.scramble.isEmpty());
        question.readOut = needsCue && lacksCue(question.entry);
        question.phonetics = !question.entry.phonetics.isEmpty()
                             && (settings.phonetics || (needsCue && lacksMeaning(question.entry)));
    }
    quiz.warnings += checkQuiz(quiz, *entries, settings);
    return quiz;
}

} // namespace ws::dictation
