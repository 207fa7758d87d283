#include "core/generators/dictation/checks.h"

#include "core/base/tr.h"
#include "core/generators/dictation/clues.h"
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
    QStringList answersTo(const Question &question) const
    {
        const QString &term = question.entry.term;
        const QStringList senses = sensesOf(question.entry.meaning);
        const QString start = lettersOf(term).first(question.givenLetters).join(QString());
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
    for (const Question &question : quiz.questions) {
        if (question.asked != Asked::Term || question.phonetics)
            continue;
        if (const QStringList answers = synonyms.answersTo(question); answers.size() > 1)
            clashes.append(u"%1 (%2)"_s.arg(answers.join(u" / "_s), question.entry.meaning));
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
    for (const Question &question : quiz.questions) {
        if ((question.asked == Asked::Meaning || quiz.mode == Mode::Matching)
            && meanings.value(question.entry.term).size() > 1) {
            terms.append(question.entry.term);
        }
    }
    if (terms.isEmpty())
        return {};
    return {
        Tr::tr("These words are in the list with more than one meaning, and either is right: %1")
            .arg(listed(terms))};
}

} // namespace

QStringList checkQuiz(const Quiz &quiz, const Entries &entries, const Settings &settings)
{
    QStringList warnings = sharedMeaningWarnings(quiz, entries) + sharedTermWarnings(quiz, entries);
    if (settings.phonetics && std::ranges::none_of(quiz.questions, &Question::phonetics))
        warnings.append(Tr::tr("The list has no phonetics to show."));

    const auto isChinese = [](const Question &question) { return hasHanzi(question.entry.term); };
    if (quiz.mode == Mode::Trace && std::ranges::any_of(quiz.questions, isChinese)) {
        warnings.append(Tr::tr("Chinese characters are shown here as they are printed. For "
                               "handwriting models in cells, use the Copybook."));
    }

    QString printed;
    for (const Question &question : quiz.questions) {
        const Entry &entry = question.entry;
        printed += entry.term + u' ' + entry.meaning + u' ';
        if (question.phonetics)
            printed += entry.phonetics + u' ';
    }
    return warnings + missingCharacterWarnings(printed);
}

QString listed(QStringList names)
{
    constexpr int mostNamed = 8;
    // Sorted, so that the sheets of a class set all give one and the same warning.
    names.sort();
    names.removeDuplicates();
    if (names.size() <= mostNamed)
        return names.join(u"; "_s);
    return Tr::tr("%1 and %2 more")
        .arg(QStringList(names.first(mostNamed)).join(u"; "_s),
             QString::number(names.size() - mostNamed));
}

} // namespace ws::dictation
