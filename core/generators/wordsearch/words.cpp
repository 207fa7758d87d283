#include "core/generators/wordsearch/words.h"

#include "core/base/literals.h"
#include "core/base/tr.h"
#include "core/lists/words/rude_words.h"
#include "core/page/text.h"

#include <QRegularExpression>

#include <map>

namespace ws::wordsearch {

namespace {

Result<std::vector<Letters>> rudeLetters(Case letterCase)
{
    const Result<QStringList> &rude = lists::rudeWords();
    if (!rude)
        return rude.error();
    std::vector<Letters> words;
    for (const QString &word : *rude)
        words.push_back(lettersOf(word, letterCase));
    return words;
}

} // namespace

Letters lettersOf(const QString &text, Case letterCase)
{
    const QString cased = letterCase == Case::Upper ? text.toUpper() : text.toLower();
    Letters letters = cased.normalized(QString::NormalizationForm_C).toStdU32String();
    // The apostrophe ʼ counts as a letter in Unicode.
    std::erase_if(letters, [](char32_t c) { return !QChar::isLetterOrNumber(c) || c == U'ʼ'; });
    return letters;
}

WordSet usableWords(const lists::Entries &entries, Case letterCase, int longest)
{
    static const QRegularExpression aside(uR"((?<=\S)\s*[(（][^()（）]*[)）])"_s);
    WordSet set;
    std::map<Letters, QString> seen;
    QStringList shortened;
    QStringList tooShort;
    QStringList tooLong;
    QStringList unprintable;
    QStringList repeated;
    for (const lists::Entry &given : entries) {
        lists::Entry entry = given;
        entry.term.remove(aside);
        const Letters letters = lettersOf(entry.term, letterCase);
        if (letters.size() < 2) {
            tooShort.append(given.term);
        } else if (std::ssize(letters) > longest) {
            tooLong.append(given.term);
        } else if (!isInOwnFonts(QString::fromStdU32String(letters))) {
            unprintable.append(given.term);
        } else if (const auto [first, isNew] = seen.emplace(letters, entry.term); !isNew) {
            repeated.append(first->second == given.term ? given.term
                                                        : first->second + u" / "_s + given.term);
        } else {
            set.entries.append(entry);
            set.letters.push_back(letters);
            if (entry.term != given.term)
                shortened.append(given.term);
        }
    }

    const auto warn = [&](const QString &message, const QStringList &terms) {
        if (!terms.isEmpty())
            set.warnings.append(message.arg(joinedTerms(terms)));
    };
    warn(Tr::tr("Left out, since a word needs at least two letters or characters: %1"), tooShort);
    warn(Tr::tr("Left out, since they are longer than the largest grid: %1"), tooLong);
    warn(Tr::tr("Left out, since the fonts lack their letters: %1"), unprintable);
    warn(Tr::tr("Hidden only once, since their letters are the same: %1"), repeated);
    warn(Tr::tr("Hidden without the part in brackets: %1"), shortened);
    return set;
}

Result<std::vector<Letters>> rudeWords(Case letterCase)
{
    static const auto upper = rudeLetters(Case::Upper);
    static const auto lower = rudeLetters(Case::Lower);
    return letterCase == Case::Upper ? upper : lower;
}

QString joinedTerms(const QStringList &terms)
{
    //: Between the words of a list.
    return terms.join(Tr::tr(", "));
}

} // namespace ws::wordsearch
