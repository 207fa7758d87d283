#include "core/generators/crossword/clues.h"

#include "core/base/language.h"
#include "core/base/tr.h"
#include "core/generators/naming.h"
#include "core/lists/words/clue.h"
#include "core/lists/words/lexicon.h"
#include "core/lists/words/pinyin.h"
#include "core/lists/words/word_pictures.h"
#include "core/writing/hanzi/reading.h"

#include <QSet>

#include <algorithm>
#include <map>

namespace ws::crossword {

namespace {

/// Empty if each order that was tried is rude, or one of the `answers`, of which `word` is one.
QString scrambled(const Letters &word, const std::vector<Letters> &answers,
                  const std::vector<Letters> &rude, Random &random)
{
    Letters letters = word;
    for (int tries = 0; tries < 50; ++tries) {
        random.shuffle(letters);
        if (std::ranges::count(answers, letters) == 0 && !wordgrid::spellsAny(letters, rude))
            return wordgrid::rowsOf(letters, 1).join(u' ');
    }
    return {};
}

/// The grid shows no spaces, so the clue of a phrase tells of them.
QString withWordCount(const QString &clue, const CluedWord &word)
{
    const qsizetype count = word.entry.term.simplified().count(u' ') + 1;
    if (count == 1 || wordgrid::isChinese(word.letters))
        return clue;
    //: A clue, and how many words its answer has: always two or more.
    return Tr::tr("%1 (%2 words)").arg(clue, QString::number(count));
}

class ClueWriter
{
public:
    ClueWriter(Clues kind, const QList<CluedWord> &words, const std::vector<Letters> &rude,
               Seed seed)
        : m_kind(kind), m_rude(rude), m_random(seed)
    {
        for (const CluedWord &word : words)
            m_spellings.push_back(word.letters);
    }

    /// `suggested` is the word's entry, filled in from the built-in list.
    void write(CluedWord &word, const lists::Entry &suggested)
    {
        const QString &term = word.entry.term;
        if (m_kind == Clues::Pictures)
            word.picture = unusedPicture(word.entry);
        const bool isShown = word.picture.isEmpty();
        if (m_kind == Clues::Phonetics)
            word.clue = phoneticsOf(word, suggested, isShown);
        else if (m_kind == Clues::Scrambled)
            word.clue = scrambled(word.letters, m_spellings, m_rude, m_random);

        const bool isAsChosen = !word.clue.isEmpty() || !isShown;
        if (word.clue.isEmpty())
            word.clue = meaningOf(word, suggested, isShown);
        if (m_kind == Clues::Meanings ? word.clue.isEmpty() : !isAsChosen)
            m_replaced.append(term);
        if (word.clue.isEmpty())
            lastResort(word, suggested);
        word.clue = withWordCount(word.clue, word);
        if (word.picture.isEmpty())
            m_answers[{word.clue, word.letters.size()}].append(term);
    }

    QStringList warnings() const
    {
        QStringList alike;
        for (const auto &[clue, terms] : m_answers) {
            if (terms.size() > 1)
                alike.append(terms.join(u" / "_s));
        }
        return warningNaming(replacedMessage(), m_replaced)
               + warningNaming(Tr::tr("The list gives no meaning for these, so their clues are "
                                      "suggestions. Please check them: %1"),
                               m_suggested)
               + warningNaming(Tr::tr("These can be read in more than one way, so check their "
                                      "pinyin, or type it into the list: %1"),
                               m_guessed)
               + warningNaming(Tr::tr("These have the same clue and the same length: %1"), alike);
    }

private:
    QString replacedMessage() const
    {
        if (m_kind == Clues::Pictures)
            return Tr::tr("These have no picture of their own, so they get another clue: %1");
        if (m_kind == Clues::Phonetics)
            return Tr::tr("These have no pinyin or phonetics, so they get another clue: %1");
        if (m_kind == Clues::Scrambled)
            return Tr::tr("These cannot be scrambled, so they get another clue: %1");
        return Tr::tr("These have no meaning in the list, so they get another clue: %1");
    }

    QString unusedPicture(const lists::Entry &entry)
    {
        QString id = lists::pictureId(entry);
        if (m_pictures.contains(id))
            return {};
        m_pictures.insert(id);
        return id;
    }

    QString meaningOf(CluedWord &word, const lists::Entry &suggested, bool isShown)
    {
        // The suggestions are Chinese, which a class that asked for pictures may not read.
        const bool maySuggest = m_kind == Clues::Meanings || currentLanguage() == Language::Chinese;
        if (word.entry.meaning.isEmpty() && !suggested.meaning.isEmpty() && isShown && maySuggest) {
            word.entry.meaning = suggested.meaning;
            m_suggested.append(word.entry.term);
        }
        return lists::clueOf(word.entry);
    }

    QString phoneticsOf(const CluedWord &word, const lists::Entry &suggested, bool isShown)
    {
        if (!wordgrid::isChinese(word.letters))
            return suggested.phonetics.isEmpty() ? QString() : u"/%1/"_s.arg(suggested.phonetics);
        if (!suggested.phonetics.isEmpty())
            return lists::withMarkedTones(suggested.phonetics);

        const auto read = hanzi::readText(QString::fromStdU32String(word.letters));
        QStringList syllables;
        bool isGuessed = false;
        for (const hanzi::ReadSymbol &symbol : read ? read->symbols : QList<hanzi::ReadSymbol>()) {
            if (symbol.han != 0 && symbol.reading.syllable.letters.isEmpty())
                return {};
            syllables.append(symbol.han != 0 ? symbol.pinyin : symbol.text);
            isGuessed = isGuessed || symbol.reading.certainty == hanzi::Certainty::Guessed;
        }
        if (isGuessed && isShown)
            m_guessed.append(word.entry.term);
        return syllables.join(u' ').simplified();
    }

    /// Even a word with a picture gets a text, in case her own picture leaves the list.
    void lastResort(CluedWord &word, const lists::Entry &suggested)
    {
        if (wordgrid::isChinese(word.letters))
            word.clue = phoneticsOf(word, suggested, word.picture.isEmpty());
        else if (word.picture.isEmpty())
            word.picture = unusedPicture(word.entry);
        if (word.clue.isEmpty())
            word.clue = scrambled(word.letters, m_spellings, m_rude, m_random);
        if (word.clue.isEmpty())
            word.clue = wordgrid::rowsOf(word.letters, 1).first()
                        + u" __"_s.repeated(std::ssize(word.letters) - 1);
    }

    Clues m_kind;
    const std::vector<Letters> &m_rude;
    std::vector<Letters> m_spellings;
    Random m_random;
    QSet<QString> m_pictures;
    std::map<std::pair<QString, size_t>, QStringList> m_answers; ///< By their clue and length.
    QStringList m_replaced;
    QStringList m_suggested;
    QStringList m_guessed;
};

} // namespace

QStringList giveClues(QList<CluedWord> &words, const Settings &settings,
                      const std::vector<Letters> &rude, Seed seed)
{
    const lists::Entries suggested = lists::withSuggestions(Puzzle{words}.entries());
    ClueWriter writer(settings.clues, words, rude, seed);
    for (int index = 0; index < words.size(); ++index)
        writer.write(words[index], suggested[index]);
    return writer.warnings();
}

} // namespace ws::crossword
