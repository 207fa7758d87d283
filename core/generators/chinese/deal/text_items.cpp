#include "core/base/characters.h"
#include "core/generators/chinese/deal/makers.h"
#include "core/generators/chinese/marked_text.h"
#include "core/writing/hanzi/common.h"
#include "core/writing/hanzi/dictionary.h"

#include <QRegularExpression>

namespace ws::chinese {
namespace {

QString withMark(const QString &text, qsizetype start, qsizetype length)
{
    return text.first(start) + marked(text.sliced(start, length)) + text.sliced(start + length);
}

/// Whether `idiom` is in the dictionary, and no other common character makes a word at `place`.
bool hasOneFilling(const QString &idiom, qsizetype place)
{
    const auto dictionary = hanzi::Dictionary::instance();
    const auto common = hanzi::commonCharacters();
    const auto isWord = [&](const QString &text) {
        return !(*dictionary)->word(text.toStdU32String()).readings.isEmpty();
    };
    return dictionary && common && isWord(idiom) && std::ranges::none_of(*common, [&](QChar other) {
               return other != idiom[place] && isWord(QString(idiom).replace(place, 1, other));
           });
}

struct Place
{
    qsizetype start = 0;
    qsizetype length = 0;
};

/// A verse without its marks.
Place wordsOfVerse(const QString &verse)
{
    static const QRegularExpression words(uR"(\p{L}(.*\p{L})?)"_s);
    const auto match = words.match(verse);
    return {std::max<qsizetype>(0, match.capturedStart()), match.capturedLength()};
}

/// Classical verse goes in twos, and ends in three if its length is odd.
QList<Place> feetOf(const QString &verse)
{
    QList<Place> feet;
    for (auto [start, left] = wordsOfVerse(verse); left > 0;) {
        const qsizetype length = left <= 3 ? left : 2;
        if (isAllChinese(verse.sliced(start, length)))
            feet.append({start, length});
        start += length;
        left -= length;
    }
    return feet;
}

bool isSharedTitle(const QString &title)
{
    const auto poems = school::poems();
    return poems && std::ranges::count(*poems, title, &school::Poem::title) > 1;
}

} // namespace

MaybeItem idiomItem(const QString &idiom, const Bank &bank, Random &random)
{
    const auto listed = std::ranges::find(bank.idioms, idiom, &Idiom::text);
    QList<int> places = placesBelow(idiom.size());
    random.shuffle(places);
    for (const int place : std::as_const(places)) {
        const QChar character = idiom[place];
        const bool isFit = listed != bank.idioms.end()
                               ? listed->blanks.contains(character)
                               : idiom.count(character) == 1 && hasOneFilling(idiom, place);
        if (isFit)
            return itemWithBlanks(Kind::Idioms, withMark(idiom, place, 1));
    }
    return std::nullopt;
}

MaybeItem sentenceItem(const QString &sentence, Random &random)
{
    constexpr int shuffles = 12;
    static const QRegularExpression marks(uR"([\s，。！？；：、“”,.!?;:])"_s);
    const QStringList words = QString(sentence).remove(marks).split(wordCut, Qt::SkipEmptyParts);
    // The best order leaves the fewest words before their own followers, and starts wrongly.
    QStringList best;
    qsizetype fewest = 0;
    for (int shuffle = 0; shuffle < shuffles && words.size() > 1; ++shuffle) {
        QStringList order = words;
        random.shuffle(order);
        if (order == words)
            std::ranges::rotate(order, order.begin() + 1);
        qsizetype hints = order.first() == words.first() ? 1 : 0;
        for (qsizetype index = 1; index < order.size(); ++index)
            hints += std::abs(words.indexOf(order[index]) - words.indexOf(order[index - 1])) == 1
                         ? 1
                         : 0;
        if (order.join(QString()) != words.join(QString()) && (best.isEmpty() || hints < fewest)) {
            best = order;
            fewest = hints;
        }
    }
    if (best.isEmpty())
        return std::nullopt;
    return Item{Kind::Sentences, sentence, best, {QString(sentence).remove(wordCut).remove(u' ')}};
}

MaybeItem poemWithBlanks(const Item &poem, PoemBlanks blanks, Random &random)
{
    if (!poem.answers.isEmpty())
        return poem;
    QStringList verses = poem.text.split(u'\n');
    const qsizetype step = blanks == PoemBlanks::Verses ? 2 : 1;
    // The title 绝句 alone does not tell which poem to write.
    const qsizetype given = blanks == PoemBlanks::All && isSharedTitle(poem.title) ? 1 : 0;
    for (qsizetype first = given; first < verses.size(); first += step) {
        QList<std::pair<qsizetype, Place>> choices;
        for (qsizetype index = first; index < std::min(first + step, verses.size()); ++index) {
            const QString &verse = verses[index];
            for (const Place &place :
                 blanks == PoemBlanks::Words ? feetOf(verse) : QList{wordsOfVerse(verse)}) {
                const QString words = verse.sliced(place.start, place.length);
                const bool standsElsewhere = (poem.title + poem.text).count(words) > 1;
                if (!words.isEmpty() && (blanks == PoemBlanks::All || !standsElsewhere))
                    choices.append({index, place});
            }
        }
        if (!choices.isEmpty()) {
            const auto [index, place] = random.pick(choices);
            verses[index] = withMark(verses[index], place.start, place.length);
        }
    }
    Item item = poem;
    item.text = verses.join(u'\n');
    item.answers = markedParts(item.text);
    return item.answers.isEmpty() ? std::nullopt : MaybeItem(item);
}

Item paragraphWithBlanks(const Item &paragraph, const Source &source, Random &random)
{
    /// A blank needs this much text around it to be recalled by.
    constexpr qsizetype charactersPerBlank = 12;
    QString whole;
    for (const Item &other : source.paragraphs) {
        if (!other.answers.isEmpty())
            return paragraph;
        whole += other.title + other.text;
    }
    const auto read = hanzi::readText(paragraph.text);
    QStringList pieces(1);
    for (const hanzi::ReadSymbol &symbol : read ? read->symbols : QList<hanzi::ReadSymbol>()) {
        if (symbol.han == 0)
            pieces << symbol.text << QString();
        else if (pieces.last() += symbol.text; symbol.reading.endsWord)
            pieces.emplaceBack();
    }
    pieces.removeAll(QString());

    QList<int> places = placesBelow(pieces.size());
    places.removeIf([&](int place) {
        return pieces[place].size() < 2 || !isAllChinese(pieces[place])
               || whole.count(pieces[place]) > 1;
    });
    random.shuffle(places);
    QSet<QString> listed;
    for (const Word &word : source.words)
        listed.insert(word.text());
    std::ranges::stable_partition(places,
                                  [&](int place) { return listed.contains(pieces[place]); });
    QList<int> chosen;
    for (const int place : std::as_const(places)) {
        const auto isNear = [place](int other) { return std::abs(other - place) < 3; };
        if (chosen.size() * charactersPerBlank < paragraph.text.size()
            && std::ranges::none_of(chosen, isNear)) {
            chosen.append(place);
            pieces[place] = marked(pieces[place]);
        }
    }
    Item item =
        chosen.isEmpty() ? paragraph : itemWithBlanks(Kind::Passage, pieces.join(QString()));
    item.title = paragraph.title;
    return item;
}

} // namespace ws::chinese
