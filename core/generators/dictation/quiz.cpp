#include "core/generators/dictation/quiz.h"

#include "core/base/tr.h"
#include "core/generators/dictation/checks.h"
#include "core/generators/dictation/clues.h"
#include "core/generators/dictation/pairing.h"
#include "core/lists/words/rude_words.h"

#include <algorithm>
#include <numeric>

namespace ws::dictation {
namespace {

using lists::Entries;
using lists::Entry;

/// Makes the best of missing meanings, and says what it did.
QStringList allowForMeanings(Mode &mode, Entries &entries)
{
    const QStringList bare = termsWhere(entries, lacksMeaning);
    if (!needsMeanings(mode) || bare.isEmpty())
        return {};
    if (mode == Mode::Matching && entries.size() - bare.size() >= 2) {
        entries.removeIf(lacksMeaning);
        return {
            Tr::tr("These words have no meaning to match, and are left out: %1").arg(listed(bare))};
    }
    if (mode == Mode::Matching
        || (mode != Mode::FirstLetter && std::ranges::all_of(entries, lacksCue))) {
        mode = Mode::Listening;
        return {Tr::tr("This task needs meanings, which the list lacks, so the sheet "
                       "is for listening. Add meanings, or choose another task.")};
    }
    return {};
}

Entries picked(const Entries &entries, const Settings &settings, const Request &request,
               Random &random)
{
    QList<int> order = placesBelow(entries.size());
    // Over days, a list that is not to be shuffled is gone through from its start.
    if (settings.shuffle || request.turns == 1)
        random.shuffle(order);
    if (settings.count > 0 && settings.count < order.size()) {
        request.used.putDueFirst(order, lists::termsOf(entries));
        order.resize(settings.count);
    }
    if (!settings.shuffle)
        std::ranges::sort(order);
    Entries chosen;
    for (const int index : order)
        chosen.append(entries[index]);
    return chosen;
}

/// Half of the entries that have a meaning are asked for it.
void askBothWays(QList<QuizItem> &items, Random &random)
{
    QList<QuizItem *> turnable;
    for (QuizItem &item : items) {
        if (!lacksMeaning(item.entry))
            turnable.append(&item);
    }
    random.shuffle(turnable);
    for (QuizItem *item : turnable.first(turnable.size() / 2))
        item->mode = Mode::Meaning;
}

Result<Unwanted> unwantedAmong(const Entries &entries)
{
    const Result<QStringList> &rude = lists::rudeWords();
    if (!rude)
        return rude.error();
    Unwanted unwanted{{}, *rude};
    // No order avoids a single character.
    unwanted.evenInPart.removeIf([](const QString &word) { return word.size() == 1; });
    for (const Entry &entry : entries)
        unwanted.words.insert(entry.term.toLower());
    return unwanted;
}

/// An item for each of `chosen`. No scramble spells a word of `list`.
Result<QList<QuizItem>> itemsFor(const Entries &chosen, Mode mode, const Entries &list,
                                 Random &random)
{
    const Result<Unwanted> unwanted = mode == Mode::Scrambled ? unwantedAmong(list) : Unwanted();
    if (!unwanted)
        return unwanted.error();
    QList<QuizItem> items;
    for (const Entry &entry : chosen) {
        QuizItem &item = items.emplaceBack(QuizItem{entry, mode});
        if (mode == Mode::Mixed || (mode == Mode::Meaning && lacksMeaning(entry)))
            item.mode = Mode::Word;
        else if (mode == Mode::MissingLetters)
            item.missing = missingPlaces(entry.term, random);
        else if (mode == Mode::Scrambled)
            item.scramble = scrambled(entry.term, *unwanted, random);
    }
    return items;
}

Result<QuizItem> inPlaceOf(const QuizItem &old, const Entry &entry, const Settings &settings,
                           Random &random)
{
    // Here `old` was asked for its term only because it had no meaning.
    const Mode mode =
        settings.mode == Mode::Meaning && old.mode == Mode::Word ? Mode::Meaning : old.mode;
    Entries list = tickedEntries(settings);
    list.append(entry);
    auto items = itemsFor({entry}, mode, list, random);
    if (!items)
        return items.error();
    items->first().meaningRank = old.meaningRank;
    return items->first();
}

} // namespace

Result<Dealt> dealQuiz(const Settings &settings, const Request &request)
{
    Result<Entries> entries = lists::includedEntries(settings.words);
    if (!entries)
        return entries.error();
    if (settings.mode == Mode::Matching && (entries->size() < 2 || settings.count == 1))
        return badSetting(Tr::tr("Matching needs at least two words."));

    Mode mode = settings.mode;
    Dealt dealt{.warnings = allowForMeanings(mode, *entries)};
    if (settings.count > entries->size()) {
        dealt.warnings.append(Tr::tr("You asked for %1 words, but the list has only %2.")
                                  .arg(settings.count)
                                  .arg(entries->size()));
    }
    Random random(request.seed);
    const Entries chosen = picked(*entries, settings, request, random);
    auto items = itemsFor(chosen, mode, *entries, random);
    if (!items)
        return items.error();
    if (mode == Mode::Mixed)
        askBothWays(*items, random);
    if (mode == Mode::Matching) {
        const QList<int> ranks = dealtRanks(static_cast<int>(items->size()), Random(random.next()));
        for (qsizetype index = 0; index < ranks.size(); ++index)
            (*items)[index].meaningRank = ranks[index];
    }
    for (const QuizItem &item : std::as_const(*items))
        dealt.questions.append(questionOf(item));
    return dealt;
}

Result<QuizItem> anotherItem(const QuizItem &old, const Settings &settings,
                             const QSet<QString> &taken, Seed seed)
{
    Entries others = tickedEntries(settings);
    others.removeIf([&](const Entry &entry) {
        return taken.contains(entry.term) || (old.mode == Mode::Matching && lacksMeaning(entry));
    });
    if (others.isEmpty()) {
        return badSetting(Tr::tr("The list has no other word to ask. Tick or add more words, or "
                                 "edit this one."));
    }
    Random random(seed);
    const Entry entry = random.pick(others);
    return inPlaceOf(old, entry, settings, random);
}

Result<QuizItem> editedItem(const QuizItem &old, const Entry &entry, const Settings &settings,
                            Seed seed)
{
    if (entry.term.isEmpty())
        return badSetting(Tr::tr("Type the word."));
    if (lacksMeaning(entry) && (old.asksMeaning() || old.mode == Mode::Matching))
        return badSetting(Tr::tr("Type the meaning: it is the answer to this question."));
    if (entry.term == old.entry.term && (!old.scramble.isEmpty() || !old.missing.isEmpty()))
        return QuizItem{entry, old.mode, old.scramble, old.missing};
    Random random(seed);
    return inPlaceOf(old, entry, settings, random);
}

} // namespace ws::dictation
