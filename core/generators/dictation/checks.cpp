#include "core/generators/dictation/checks.h"

#include "core/base/characters.h"
#include "core/base/tr.h"
#include "core/generators/naming.h"
#include "core/page/text.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace ws::dictation {
namespace {

using lists::Entries;
using lists::Entry;

QStringList sensesOf(const QString &meaning)
{
    static const QRegularExpression separators(u"\\s*[;,；，、]\\s*"_s);
    return meaning.toCaseFolded().split(separators, Qt::SkipEmptyParts);
}

/// Finds the other words that fit a meaning: those that have every one of its senses.
class Synonyms
{
public:
    explicit Synonyms(const Entries &entries)
    {
        for (const Entry &entry : entries) {
            const Word word{entry.term, sensesOf(entry.meaning)};
            for (const QString &sense : word.senses) {
                // More than this share a sense only in a list that is not of words and meanings.
                if (QList<Word> &sharers = m_bySense[sense]; sharers.size() < 50)
                    sharers.append(word);
            }
        }
    }

    /// The question's own term and the others that its clues allow, sorted.
    QStringList answersTo(const QuizItem &item) const
    {
        const QString &term = item.entry.term;
        const QStringList senses = sensesOf(item.entry.meaning);
        const QString start = graphemesOf(term).first(item.givenLetters()).join(QString());
        QStringList answers{term};
        for (const Word &other : m_bySense.value(senses.value(0))) {
            const auto shares = [&](const QString &sense) { return other.senses.contains(sense); };
            if (std::ranges::all_of(senses, shares)
                && other.term.startsWith(start, Qt::CaseInsensitive)
                && !answers.contains(other.term, Qt::CaseInsensitive)) {
                answers.append(other.term);
            }
        }
        answers.sort();
        return answers;
    }

private:
    struct Word
    {
        QString term;
        QStringList senses;
    };

    QHash<QString, QList<Word>> m_bySense;
};

QStringList sharedMeaningWarnings(const Quiz &quiz, const Entries &entries)
{
    const Mode mode = quiz.mode;
    if (mode != Mode::Word && mode != Mode::Mixed && mode != Mode::FirstLetter
        && mode != Mode::Matching) {
        return {};
    }
    const Synonyms synonyms(entries);
    QStringList clashes;
    for (const QuizItem &item : quiz.items) {
        if (item.asksMeaning() || item.showsPhonetics())
            continue;
        if (const QStringList answers = synonyms.answersTo(item); answers.size() > 1)
            clashes.append(u"%1 (%2)"_s.arg(answers.join(u" / "_s), item.entry.meaning));
    }
    if (clashes.isEmpty())
        return {};
    const QString message =
        mode == Mode::Word || mode == Mode::Mixed
            ? Tr::tr(
                  "More than one word fits a meaning: %1. Choose the task \"First letter given\", "
                  "or make the meanings differ.")
            : Tr::tr("More than one word fits a meaning: %1. Make the meanings differ.");
    return {message.arg(listed(clashes))};
}

QStringList sharedTermWarnings(const Quiz &quiz, const Entries &entries)
{
    QHash<QString, QSet<QString>> meanings;
    for (const Entry &entry : entries) {
        if (!entry.meaning.isEmpty())
            meanings[entry.term].insert(entry.meaning);
    }
    QStringList terms;
    for (const QuizItem &item : quiz.items) {
        if ((item.asksMeaning() || quiz.mode == Mode::Matching)
            && meanings.value(item.entry.term).size() > 1) {
            terms.append(item.entry.term);
        }
    }
    if (terms.isEmpty())
        return {};
    return {
        Tr::tr("These words are in the list with more than one meaning, and either is right: %1")
            .arg(listed(terms))};
}

/// These name all such words of the list, so that every sheet of a class set gives one warning.
QStringList missingMeaningWarnings(const Quiz &quiz, const Entries &entries)
{
    if (!needsMeanings(quiz.mode))
        return {};
    QStringList warnings;
    const auto warn = [&](const QString &message, bool (*test)(const Entry &)) {
        if (std::ranges::any_of(quiz.items, test, &QuizItem::entry))
            warnings.append(message.arg(listed(termsWhere(entries, test))));
    };
    warn(Tr::tr("These words have no meaning, so their phonetics are given instead: %1"),
         [](const Entry &entry) { return lacksMeaning(entry) && !lacksCue(entry); });
    warn(Tr::tr("These words have no meaning, so please read them out: %1"), lacksCue);
    return warnings;
}

QStringList unscrambledWarnings(const Quiz &quiz)
{
    QStringList terms;
    for (const QuizItem &item : quiz.items) {
        if (item.mode == Mode::Scrambled && item.scramble.isEmpty())
            terms.append(item.entry.term);
    }
    if (terms.isEmpty())
        return {};
    return {Tr::tr("These words cannot be scrambled, so their letters are not shown: %1")
                .arg(listed(terms))};
}

QStringList shownGapWarnings(const Quiz &quiz)
{
    QStringList words;
    for (const QuizItem &item : quiz.items) {
        if (item.sentence.showsWord())
            words.append(item.sentence.word);
    }
    if (words.isEmpty())
        return {};
    return {Tr::tr("These answers can be read elsewhere in their own sentences: %1")
                .arg(listed(words))};
}

QStringList sharedPictureWarnings(const Quiz &quiz)
{
    if (quiz.mode != Mode::Picture && quiz.mode != Mode::PictureMatching)
        return {};
    QHash<QString, QStringList> termsOfPicture;
    for (const QuizItem &item : quiz.items)
        termsOfPicture[item.pictureId].append(item.entry.term);
    QStringList clashes;
    for (QStringList terms : std::as_const(termsOfPicture)) {
        terms.sort();
        terms.removeDuplicates();
        if (terms.size() > 1)
            clashes.append(terms.join(u" / "_s));
    }
    if (clashes.isEmpty())
        return {};
    return {Tr::tr("These words have the same picture, so either is right: %1. Give one of them "
                   "another picture under \"Edit…\".")
                .arg(listed(clashes))};
}

/// The ticked entries, where a word that is on the sheet counts as the teacher has edited it.
Entries entriesAround(const Quiz &quiz, const Settings &settings)
{
    Entries entries = tickedEntries(settings);
    QMultiHash<QString, Entry> byTerm;
    for (Entry &entry : entries) {
        entry.picture.clear(); // A question keeps its picture apart from its entry.
        byTerm.insert(entry.term, entry);
    }
    QSet<QString> edited;
    for (const QuizItem &item : quiz.items) {
        if (!byTerm.contains(item.entry.term, item.entry))
            edited.insert(item.entry.term);
    }
    entries.removeIf([&](const Entry &entry) { return edited.contains(entry.term); });
    for (const QuizItem &item : quiz.items) {
        if (edited.contains(item.entry.term))
            entries.append(item.entry);
    }
    return entries;
}

} // namespace

QStringList checkQuiz(const Quiz &quiz, const Settings &settings)
{
    const Entries entries = entriesAround(quiz, settings);
    QStringList warnings = missingMeaningWarnings(quiz, entries) + unscrambledWarnings(quiz)
                           + sharedMeaningWarnings(quiz, entries)
                           + sharedTermWarnings(quiz, entries) + sharedPictureWarnings(quiz)
                           + shownGapWarnings(quiz);
    if (isMatched(quiz.mode) && quiz.items.size() < 2)
        warnings.append(Tr::tr("Matching needs at least two words."));
    if (settings.phonetics && std::ranges::none_of(quiz.items, &QuizItem::showsPhonetics))
        warnings.append(Tr::tr("The list has no phonetics to show."));

    const auto isChinese = [](const QuizItem &item) { return hasHanzi(item.entry.term); };
    if (isTraced(quiz.mode) && std::ranges::any_of(quiz.items, isChinese)) {
        warnings.append(Tr::tr("Chinese characters are shown here as they are printed. For "
                               "handwriting models in cells, use the Copybook."));
    }

    QString printed;
    for (const QuizItem &item : quiz.items) {
        const Entry &entry = item.entry;
        printed += entry.term + u' ' + item.sentence.marked() + item.choices.join(u' ') + u' ';
        if (item.showsMeaning())
            printed += entry.meaning + u' ';
        if (item.showsPhonetics())
            printed += entry.phonetics + u' ';
    }
    return warnings + missingCharacterWarnings(printed);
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

QString listed(QStringList names)
{
    // Sorted, so that the sheets of a class set all give one and the same warning.
    names.sort();
    return someNames(names);
}

} // namespace ws::dictation
