#include "core/generators/chinese/deal/offers.h"

#include "core/base/characters.h"
#include "core/generators/chinese/marked_text.h"
#include "core/writing/hanzi/dictionary.h"
#include "core/writing/school/poems.h"

namespace ws::chinese {
namespace {

using Offers = QList<Offer>;

constexpr qsizetype idiomLength = 4;

class Offerer
{
public:
    Offerer(Kind kind, const Source &source, Seed seed)
        : m_kind(kind), m_source(source), m_bank(*source.bank), m_random(seed),
          m_words(source.words)
    {
        m_random.shuffle(m_words);
        // A word that the title may print is the last to be dictated.
        std::ranges::stable_partition(
            m_words, [&](const Word &word) { return !source.headings.contains(word.text()); });
        if (kind != Kind::Words)
            std::ranges::reverse(m_words);
        m_random = Random(subSeed(seed, static_cast<quint64>(kind)));
    }

    Offers own()
    {
        Offers offers;
        switch (m_kind) {
        case Kind::Words:
        case Kind::Readings:
        case Kind::Idioms:
            for (const Word &word : std::as_const(m_words)) {
                if (m_kind != Kind::Idioms || word.text().size() == idiomLength)
                    offers.append(ofWord(word.text(), [word] { return word; }));
            }
            return offers;
        case Kind::Polyphones:
        case Kind::LookAlikes:
        case Kind::Strokes:
        case Kind::Dictionary:
            for (const QString &character : ownCharacters())
                offers += ofCharacter(character);
            return offers;
        case Kind::Sentences:
            for (const QString &sentence : m_source.sentences)
                offers.append(ofSentence(sentence));
            break;
        case Kind::Poems:
            for (const Item &poem : m_source.poems)
                offers.append(ofPoem(poem));
            break;
        case Kind::Passage:
            for (const Item &paragraph : m_source.paragraphs) {
                offers.append({withoutMarks(paragraph.text), false,
                               [&paragraph, &source = m_source](Random &random) {
                                   return paragraphWithBlanks(paragraph, source, random);
                               }});
            }
            return offers;
        }
        m_random.shuffle(offers);
        return offers;
    }

    Offers listed()
    {
        Offers offers;
        switch (m_kind) {
        case Kind::Words:
        case Kind::Readings:
            // A pupil is never made to write words that the teacher has not set, if she has any.
            if (m_kind == Kind::Readings || m_words.isEmpty())
                offers = listedWords();
            break;
        case Kind::Polyphones:
        case Kind::LookAlikes:
            for (const Family &family : forGrade(families()))
                offers.append(ofFamily(family, {}));
            break;
        case Kind::Strokes:
        case Kind::Dictionary:
            for (const Family &family : forGrade(m_bank.lookAlikes))
                offers += ofCharacter(m_random.pick(family.uses).character);
            break;
        case Kind::Idioms:
            for (const Idiom &idiom : forGrade(m_bank.idioms))
                offers.append(ofWord(idiom.text, {}));
            break;
        case Kind::Sentences:
            for (const Sentence &sentence : forGrade(m_bank.sentences))
                offers.append(ofSentence(sentence.text));
            break;
        case Kind::Poems:
            if (const auto poems = school::poems(); poems && m_source.poems.isEmpty()) {
                for (const school::Poem &poem : forGrade(*poems))
                    offers.append(ofPoem(poemItem(poem)));
            }
            break;
        case Kind::Passage:
            break;
        }
        // What prints none of her characters leaves all her words free to be written.
        const QStringList characters = ownCharacters();
        const QSet<QString> hers(characters.begin(), characters.end());
        std::ranges::stable_partition(offers, [&](const Offer &offer) {
            return isRunningText(m_kind)
                   || std::ranges::none_of(offer.matter, [&](QChar c) { return hers.contains(c); });
        });
        return offers;
    }

private:
    const QList<Family> &families() const
    {
        return m_kind == Kind::Polyphones ? m_bank.polyphones : m_bank.lookAlikes;
    }

    /// Shuffled: those of the grade, and then of each year before it.
    template <typename Entry>
    QList<Entry> forGrade(QList<Entry> entries)
    {
        entries.removeIf(
            [this](const Entry &entry) { return entry.grade > m_source.settings.grade; });
        m_random.shuffle(entries);
        std::ranges::stable_sort(entries, std::greater(), &Entry::grade);
        return entries;
    }

    QStringList ownCharacters() const
    {
        QStringList characters;
        for (const Word &word : m_words)
            characters += codePointsOf(word.text());
        characters.removeDuplicates();
        return characters;
    }

    /// The examples in the lists that are words in their own right.
    Offers listedWords()
    {
        Offers offers;
        const auto dictionary = hanzi::Dictionary::instance();
        const bool takesPolyphones = m_kind == Kind::Readings;
        for (const Family &family : forGrade(
                 m_bank.lookAlikes + (takesPolyphones ? m_bank.polyphones : QList<Family>()))) {
            const Use &use = m_random.pick(family.uses);
            const QString text = m_random.pick(use.words);
            if (dictionary && !(*dictionary)->word(text.toStdU32String()).readings.isEmpty())
                offers.append(ofWord(text, [text, tones = m_source.settings.tones()] {
                    return readWord(text, tones);
                }));
        }
        return offers;
    }

    Offer ofWord(const QString &text, const std::function<Word()> &read) const
    {
        return {text, false, [=, kind = m_kind, &source = m_source](Random &random) -> MaybeItem {
                    if (kind == Kind::Idioms)
                        return idiomItem(text, *source.bank, random);
                    const auto word = inContext(read(), source.settings.tones(), random);
                    if (!word)
                        return std::nullopt;
                    return kind == Kind::Words ? wordItem(*word)
                                               : readingItem(*word, *source.bank, random);
                }};
    }

    Offers ofCharacter(const QString &character)
    {
        if (m_kind == Kind::Strokes)
            return {{character, false,
                     [=](Random &random) { return strokeItem(character, 0, random); }}};
        if (m_kind == Kind::Dictionary)
            return {{character, false, [=](Random &) { return dictionaryItem(character); }}};
        Offers offers;
        for (const Family &family : families()) {
            // Her character may be ahead of the list, but its partner must not be far ahead.
            if (family.grade <= m_source.settings.grade + 1
                && std::ranges::count(family.uses, character, &Use::character) > 0)
                offers.append(ofFamily(family, character));
        }
        return offers;
    }

    /// `use`, with a word of hers as its example if one fits.
    Use withOwnWord(Use use) const
    {
        const auto holdsIt = [&](const Word &word) {
            return word.symbols.size() > 1
                   && std::ranges::any_of(placesBelow(word.symbols.size()), [&](int index) {
                          const hanzi::ReadSymbol &symbol = word.symbols[index];
                          return symbol.text == use.character
                                 && (m_kind == Kind::LookAlikes
                                     || (word.isSureAt(index)
                                         && symbol.reading.syllable == use.reading));
                      });
        };
        if (const auto found = std::ranges::find_if(m_words, holdsIt); found != m_words.end())
            use.words.prepend(found->text());
        return use;
    }

    /// A polyphone's first two readings, or `character` and one that looks like it.
    Offer ofFamily(const Family &family, const QString &character)
    {
        QList<Use> uses = family.uses;
        if (m_kind == Kind::LookAlikes) {
            m_random.shuffle(uses);
            std::ranges::stable_partition(
                uses, [&](const Use &use) { return use.character == character; });
            std::ranges::sort(uses.begin(), uses.begin() + 2, {}, &Use::character);
        }
        const Item item = character.isEmpty()
                              ? pairItem(m_kind, uses[0], uses[1])
                              : pairItem(m_kind, withOwnWord(uses[0]), withOwnWord(uses[1]));
        return {item.text, false, [item](Random &) { return item; }};
    }

    static Offer ofSentence(const QString &sentence)
    {
        return {sentence, false, [=](Random &random) { return sentenceItem(sentence, random); }};
    }

    Offer ofPoem(const Item &poem) const
    {
        return {withoutMarks(poem.text), false,
                [poem, blanks = m_source.settings.poemBlanks](Random &random) {
                    return poemWithBlanks(poem, blanks, random);
                }};
    }

    Kind m_kind;
    const Source &m_source;
    const Bank &m_bank;
    Random m_random;
    QList<Word> m_words;
};

} // namespace

MaybeItem Offer::fitting(const QList<Exposure> &others, Random &random) const
{
    constexpr int ways = 3;
    for (int way = 0; way < ways; ++way) {
        MaybeItem item = make(random);
        if (!item || !clashesWithAny(*item, others))
            return item;
    }
    return std::nullopt;
}

QList<Offer> offersOf(Kind kind, const Source &source, Seed seed, const Usage &used)
{
    Offerer offerer(kind, source, seed);
    Offers all;
    for (const bool isOwn : {true, false}) {
        const Offers offers = isOwn ? offerer.own() : offerer.listed();
        QStringList subjects;
        for (const Offer &offer : offers)
            subjects.append(subjectOf(kind, offer.matter));
        QList<int> order = placesBelow(offers.size());
        if (kind != Kind::Passage)
            used.putDueFirst(order, subjects);
        for (const int place : std::as_const(order))
            all.emplaceBack(offers[place]).isOwn = isOwn;
    }
    return all;
}

} // namespace ws::chinese
