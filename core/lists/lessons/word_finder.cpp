#include "core/lists/lessons/word_finder.h"

#include "core/lists/lessons/import.h"
#include "core/lists/lessons/lesson_text.h"
#include "core/lists/lessons/saved_lessons.h"
#include "core/lists/saved.h"
#include "core/lists/tables/patterns.h"
#include "core/lists/words/pinyin.h"
#include "core/lists/words/rude_words.h"
#include "core/lists/words/word_field.h"
#include "core/writing/hanzi/own_readings.h"
#include "core/writing/hanzi/reading.h"
#include "core/writing/school/child_words.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <mutex>

namespace ws::lists {

namespace {

using ReadWord = QList<hanzi::ReadSymbol>;

QString spellingOf(const ReadWord &word)
{
    QString text;
    for (const hanzi::ReadSymbol &symbol : word)
        text += symbol.text;
    return text;
}

FoundWord foundWord(const ReadWord &word, FoundWord::Origin origin)
{
    QList<hanzi::Symbol> symbols;
    for (const hanzi::ReadSymbol &symbol : word)
        symbols.append({symbol.text, symbol.han, symbol.reading.syllable});
    return {spellingOf(word), hanzi::writeAnnotated(symbols), origin};
}

/// The runs of characters, cut at the ends of words too where they are in a sentence.
QList<ReadWord> wordsInLine(const ReadWord &line, bool isProse)
{
    QList<ReadWord> words;
    bool inWord = false;
    for (const hanzi::ReadSymbol &symbol : line) {
        if (symbol.han != 0)
            (inWord ? words.back() : words.emplace_back()).append(symbol);
        inWord = symbol.han != 0 && !(isProse && symbol.reading.endsWord);
    }
    return words;
}

bool hasWordLength(const ReadWord &word)
{
    return word.size() >= 2 && word.size() <= 4;
}

/// 睛 has no reading jing of its own, so 眼睛 is a word for jīng. 子 has zi, and 桌子 is none for
/// zǐ.
bool countsAs(char32_t character, const hanzi::Syllable &inWord, const hanzi::Syllable &wanted)
{
    if (inWord == wanted || inWord.letters != wanted.letters)
        return inWord == wanted;
    if (character == U'一' || character == U'不')
        return true;
    QList<hanzi::Syllable> alike = hanzi::readingChoices(character);
    alike.removeIf([&](const hanzi::Syllable &other) { return other.letters != wanted.letters; });
    return inWord.tone == hanzi::neutralTone && alike == QList{wanted};
}

/// Her list of characters may give each its 组词 as a meaning.
QString wordsOfList(const Entries &entries)
{
    QStringList lines;
    for (const Entry &entry : entries) {
        lines.append(annotatedTerm(entry));
        if (hanCount(entry.term) == 1 && entry.meaning.contains(entry.term))
            lines.append(entry.meaning);
    }
    return lines.join(u'\n');
}

} // namespace

class WordFinder::Index
{
public:
    Status add(const QString &text)
    {
        if (!rudeWords())
            return rudeWords().error();
        for (const LessonPart &part : lessonParts(text)) {
            if (Status added = addLesson(part.body); !added)
                return added;
        }
        return {};
    }

    QList<ReadWord> wordsWith(char32_t character) const { return m_words.value(character); }

private:
    Status addLesson(const QString &body)
    {
        static const auto sentenceMark =
            pattern(u"[。！？!?]|[，；：,]\\s*$|，.*[\\H]{5}|[\\H]{5}，");
        QList<ReadWord> listed;
        for (const QString &line : body.split(u'\n')) {
            const auto read = hasHan(line) ? hanzi::readText(line) : hanzi::ReadText();
            if (!read)
                return read.error();
            const bool isProse = matches(sentenceMark, spellingOf(read->symbols));
            for (const ReadWord &word : wordsInLine(read->symbols, isProse)) {
                if (word.size() > 1 && !isProse)
                    listed.append(word);
                else if (hasWordLength(word) && isDictionaryWord(spellingOf(word)))
                    addWord(word);
            }
        }
        // The dictionary lacks some of a book's words, such as 秤杆, but among them stand many that
        // it has. Among runs of characters, such as 一二三上, it has few.
        const auto isKnown = [](const ReadWord &word) {
            return isDictionaryWord(spellingOf(word));
        };
        const bool areWords = std::ranges::count_if(listed, isKnown) * 2 > listed.size();
        for (const ReadWord &word : std::as_const(listed)) {
            if (hasWordLength(word) && (areWords || isKnown(word)))
                addWord(word);
        }
        return {};
    }

    /// A harmless word that holds a rude one, as 牛奶 does, still comes from the children's list.
    void addWord(const ReadWord &word)
    {
        const FoundWord found = foundWord(word, {});
        if (m_seen.contains(found.annotated) || holdsRudeWord(found.text))
            return;
        m_seen.insert(found.annotated);
        for (const hanzi::ReadSymbol &symbol : word) {
            if (symbol.reading.certainty != hanzi::Certainty::Guessed)
                m_words[symbol.han].append(word);
        }
    }

    static bool holdsRudeWord(const QString &text)
    {
        static const QSet<QString> rude(rudeWords()->begin(), rudeWords()->end());
        for (qsizetype from = 0; from < text.size(); ++from) {
            for (qsizetype length = 1; from + length <= text.size(); ++length) {
                if (rude.contains(text.sliced(from, length)))
                    return true;
            }
        }
        return false;
    }

    QHash<char32_t, QList<ReadWord>> m_words;
    QSet<QString> m_seen;
};

Result<std::shared_ptr<const WordFinder::Index>> WordFinder::savedWords()
{
    static std::mutex mutex;
    static QStringList lastStamps;
    static std::shared_ptr<const hanzi::OwnReadings> lastReadings;
    static std::shared_ptr<const Index> last;

    const QStringList stamps{lessonShelf().stamp(), wordListShelf().stamp()};
    const auto readings = hanzi::OwnReadings::current();
    const std::scoped_lock lock(mutex);
    if (last && stamps == lastStamps && readings == lastReadings)
        return last;
    QStringList texts;
    for (const Shelf::Entry &lesson : lessonShelf().contents().entries)
        texts.append(lessonText(lesson));
    for (const Shelf::Entry &list : wordListShelf().contents().entries) {
        if (const auto entries = wordListOf(list))
            texts.append(wordsOfList(*entries));
    }
    const auto index = std::make_shared<Index>();
    for (const QString &text : std::as_const(texts)) {
        if (const Status added = index->add(text); !added)
            return added.error();
    }
    lastStamps = stamps;
    lastReadings = readings;
    last = index;
    return last;
}

Result<WordFinder> WordFinder::forText(const QString &text)
{
    const auto atHand = std::make_shared<Index>();
    const Status added = atHand->add(text);
    const auto saved = added ? savedWords() : added.error();
    if (!saved)
        return saved.error();
    WordFinder finder;
    finder.m_atHand = atHand;
    finder.m_saved = *saved;
    return finder;
}

Result<QList<FoundWord>> WordFinder::wordsWith(char32_t character, const hanzi::Syllable &reading,
                                               qsizetype count) const
{
    QList<FoundWord> found;
    const auto offer = [&](const ReadWord &word, FoundWord::Origin origin) {
        const auto hasReading = [&](const hanzi::ReadSymbol &symbol) {
            return symbol.han == character && countsAs(character, symbol.reading.syllable, reading);
        };
        if (found.size() < count && std::ranges::any_of(word, hasReading)
            && std::ranges::find(found, spellingOf(word), &FoundWord::text) == found.end())
            found.append(foundWord(word, origin));
    };
    for (const ReadWord &word : m_atHand->wordsWith(character))
        offer(word, FoundWord::Origin::Text);
    for (const ReadWord &word : m_saved->wordsWith(character))
        offer(word, FoundWord::Origin::Saved);

    const auto childWords = school::childWords(character);
    if (!childWords)
        return childWords.error();
    for (qsizetype i = 0; i < childWords->size() && found.size() < count; ++i) {
        const school::ChildWord &word = childWords->at(i);
        const auto read = hanzi::readText(word.annotated);
        if (!read)
            return read.error();
        if (hasWordLength(read->symbols) && !rudeWords()->contains(word.text))
            offer(read->symbols, FoundWord::Origin::ChildWords);
    }
    return found;
}

} // namespace ws::lists
