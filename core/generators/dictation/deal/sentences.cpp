#include "core/generators/dictation/deal/sentences.h"

#include "core/base/characters.h"
#include "core/lists/words/clue.h"
#include "core/lists/words/lexicon.h"

#include <QRegularExpression>

#include <algorithm>

namespace ws::dictation {
namespace {

GappedSentence cutAt(const QString &text, qsizetype start, qsizetype length)
{
    return {text.first(start), text.sliced(start, length), text.sliced(start + length)};
}

QList<QRegularExpressionMatch> wordsIn(const QString &text)
{
    static const QRegularExpression word(uR"(\p{L}[\p{L}\p{M}]*(?:['’-][\p{L}\p{M}]+)*)"_s);
    QList<QRegularExpressionMatch> words;
    for (auto found = word.globalMatch(text); found.hasNext();)
        words.append(found.next());
    return words;
}

/// Chinese has no spaces to tell its words by, so there the teacher marks one.
bool isPlainSentence(const QString &text)
{
    return !hasHanzi(text) && wordsIn(text).size() >= 3;
}

/// The meaning is a sentence with stars, a line for the term, or the term itself.
std::optional<GappedSentence> sentenceInMeaning(const lists::Entry &entry)
{
    static const QRegularExpression line(u"[_＿]{2,}"_s);
    const QString &text = entry.meaning;
    if (const auto gap = line.match(text); gap.hasMatch())
        return GappedSentence{text.first(gap.capturedStart()), entry.term,
                              text.sliced(gap.capturedEnd())};
    if (auto marked = markedSentence(text))
        return marked;
    const bool isChinese = hasHanzi(entry.term);
    if (!text.contains(entry.term, Qt::CaseInsensitive)
        || (isChinese ? text.size() < entry.term.size() + 3 : !isPlainSentence(text)))
        return std::nullopt;
    const QString form = isChinese ? u"%1"_s : uR"((?<![\p{L}'’-])%1(?![\p{L}'’-]))"_s;
    const QRegularExpression term(form.arg(QRegularExpression::escape(entry.term)),
                                  QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch found = term.match(text);
    if (!found.hasMatch())
        return std::nullopt;
    return cutAt(text, found.capturedStart(), found.capturedLength());
}

std::optional<GappedSentence> builtInSentence(const lists::Entry &entry)
{
    const auto word = lists::lookUp(entry.term, entry.meaning);
    return word ? markedSentence(word->example) : std::nullopt;
}

} // namespace

std::optional<GappedSentence> markedSentence(const QString &text)
{
    const QRegularExpressionMatch found = lists::starredPart().match(text);
    if (!found.hasMatch() || found.capturedLength() == text.size()
        || found.capturedLength(1) > lists::maxTermLength)
        return std::nullopt;
    return GappedSentence{text.first(found.capturedStart()), found.captured(1),
                          lists::withoutStars(text.sliced(found.capturedEnd()))};
}

bool hasSentence(const lists::Entry &entry)
{
    return markedSentence(entry.term) || sentenceInMeaning(entry) || isPlainSentence(entry.term)
           || builtInSentence(entry);
}

GapCutter::GapCutter(const lists::Entries &list)
{
    for (const lists::Entry &entry : list)
        m_listed.insert(entry.term.toLower());
}

/// A word of her list comes first. A name or "the" can be neither guessed nor learnt.
int GapCutter::worthOf(const QString &word) const
{
    static const QStringList grammar{u"pronouns"_s, u"links"_s, u"adverbs"_s};
    const QString key = word.toLower();
    const auto known = lists::lookUp(word);
    int worth = m_cut.contains(key) ? 0 : 4;
    if (m_listed.contains(key) || (known && m_listed.contains(known->term.toLower())))
        worth += 3;
    else if (known && !grammar.contains(known->topic) && word.size() > 2)
        worth += 2;
    else if (word.size() > 3 && word == key)
        worth += 1;
    return worth;
}

GappedSentence GapCutter::cutAtBestWord(const QString &text, Random &random) const
{
    QList<QRegularExpressionMatch> best;
    int most = 0;
    for (const QRegularExpressionMatch &word : wordsIn(text)) {
        const bool comesTwice =
            cutAt(text, word.capturedStart(), word.capturedLength()).showsWord();
        const int worth = comesTwice ? 0 : 1 + worthOf(word.captured());
        if (worth > most)
            best.clear();
        most = std::max(most, worth);
        if (worth == most)
            best.append(word);
    }
    const QRegularExpressionMatch &word = random.pick(best);
    return cutAt(text, word.capturedStart(), word.capturedLength());
}

void GapCutter::cut(QuizItem &item, Random &random)
{
    lists::Entry &entry = item.entry;
    if (const auto marked = markedSentence(entry.term)) {
        item.sentence = *marked;
    } else if (const auto given = sentenceInMeaning(entry)) {
        item.sentence = *given;
        entry.meaning.clear(); // As a help, it would give the answer away.
    } else if (isPlainSentence(entry.term)) {
        item.sentence = cutAtBestWord(entry.term, random);
    } else {
        item.sentence = builtInSentence(entry).value_or(GappedSentence());
    }
    m_cut.insert(item.sentence.word.toLower());
}

} // namespace ws::dictation
