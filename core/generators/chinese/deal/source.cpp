#include "core/generators/chinese/deal/source.h"

#include "core/base/characters.h"
#include "core/base/tr.h"
#include "core/generators/chinese/marked_text.h"
#include "core/lists/lessons/lesson_text.h"

#include <QRegularExpression>

namespace ws::chinese {
namespace {

using Symbols = QList<hanzi::ReadSymbol>;

/// The stretches between the symbols for which `ends` holds, each with its end. None is empty.
QList<Symbols> cutAfter(const Symbols &symbols, const auto &ends)
{
    QList<Symbols> parts(1);
    for (const hanzi::ReadSymbol &symbol : symbols) {
        parts.last().append(symbol);
        if (ends(symbol))
            parts.emplaceBack();
    }
    if (parts.last().isEmpty())
        parts.removeLast();
    return parts;
}

/// The unbroken runs of characters, or the dictionary's words in them.
QList<Word> wordsIn(const Symbols &symbols, bool byDictionary)
{
    QList<Word> words;
    for (Symbols &part : cutAfter(symbols, [=](const hanzi::ReadSymbol &symbol) {
             return symbol.han == 0 || (byDictionary && symbol.reading.endsWord);
         })) {
        if (part.last().han == 0)
            part.removeLast();
        if (!part.isEmpty())
            words.append({part});
    }
    return words;
}

bool isProseLine(const Symbols &line)
{
    static const QRegularExpression ending(u"[。！？!?]"_s);
    static const QRegularExpression listing(uR"(\p{sc=Han}[、 　\t]+\p{sc=Han}+[、 　\t])"_s);
    const QString text = Word{line}.text();
    const auto isLong = [](const Word &run) { return run.symbols.size() > longestWord; };
    return std::ranges::any_of(wordsIn(line, false), isLong)
           || (text.contains(ending) && !text.contains(listing));
}

/// Empty unless she has cut it into words, or it is one clause of a few.
QString cutSentence(const Symbols &sentence)
{
    constexpr qsizetype fewestWords = 4;
    constexpr qsizetype mostWords = 7;
    static const QRegularExpression numbering(uR"(^[\s\d.、．()（）]+)"_s);
    QString text = Word{sentence}.text().remove(numbering).replace(u'／', wordCut).simplified();
    if (text.contains(wordCut))
        return text;
    if (!isAllChinese(text.left(text.size() - 1)))
        return {};
    QStringList words;
    for (const Word &word : wordsIn(sentence, true)) {
        const bool leans =
            word.symbols.size() == 1 && u"的地得了着过们里上中吗呢吧啊呀"_s.contains(word.text());
        if (leans && !words.isEmpty())
            words.last() += word.text();
        else
            words.append(word.text());
    }
    return words.size() < fewestWords || words.size() > mostWords
               ? QString()
               : words.join(wordCut) + text.back();
}

void takeText(Source &source, const Symbols &symbols)
{
    const auto endsLine = [](const hanzi::ReadSymbol &symbol) {
        return symbol.text.contains(u'\n');
    };
    const auto endsSentence = [](const hanzi::ReadSymbol &symbol) {
        return u"。！？!?"_s.contains(symbol.text);
    };
    QSet<QString> known;
    for (const Symbols &line : cutAfter(symbols, endsLine)) {
        const bool isProse = isProseLine(line);
        for (const Word &word : wordsIn(line, isProse)) {
            const qsizetype length = word.symbols.size();
            if (length <= longestWord && (length > 1 || !isProse) && !known.contains(word.text())) {
                known.insert(word.text());
                source.words.append(word);
            }
        }
        for (const Symbols &sentence : isProse ? cutAfter(line, endsSentence) : QList<Symbols>()) {
            if (endsSentence(sentence.last()))
                source.sentences.append(cutSentence(sentence));
        }
    }
    // A character needs no question of its own if one of her words holds it.
    QSet<char32_t> inWords;
    for (const Word &word : std::as_const(source.words)) {
        for (const hanzi::ReadSymbol &symbol : word.symbols.size() > 1 ? word.symbols : Symbols())
            inWords.insert(symbol.han);
    }
    source.words.removeIf([&](const Word &word) {
        return word.symbols.size() == 1 && inWords.contains(word.symbols.first().han);
    });
    source.sentences.removeAll(QString());
    source.sentences.removeDuplicates();
}

/// Up to two lines that are no verses head it. A title alone stands for a poem of the curriculum.
Result<Item> pastedPoem(QStringList lines)
{
    static const QRegularExpression verseEnd(u"[，。！？；,.!?;]"_s);
    if (lines.size() == 1 && !lines.first().contains(verseEnd)) {
        const auto known = school::findPoem(lines.first());
        return known ? Result<Item>(poemItem(*known)) : known.error();
    }
    const auto isHead = [last = withoutMarks(lines.last())](const QString &line) {
        return !line.contains(verseEnd)
               && (last.contains(verseEnd) || withoutMarks(line).size() != last.size());
    };
    QStringList head;
    while (head.size() < 2 && lines.size() > 1 && isHead(lines.first()))
        head.append(withoutMarks(lines.takeFirst()).remove(u'#').trimmed());
    Item poem = itemWithBlanks(Kind::Poems, inVerses(lines.join(u'\n')));
    poem.title = head.value(0);
    poem.byline = head.value(1);
    return poem;
}

QStringList filledLines(const QString &text)
{
    QStringList lines;
    for (const QString &line : text.split(u'\n'))
        lines.append(line.simplified());
    lines.removeAll(QString());
    return lines;
}

Status takePoems(Source &source)
{
    static const QRegularExpression emptyLine(uR"(\n\s*\n)"_s);
    const auto text = typedMarks(source.settings.poemText);
    if (!text)
        return text.error();
    for (const QString &pasted : text->split(emptyLine)) {
        if (pasted.trimmed().isEmpty())
            continue;
        const auto poem = pastedPoem(filledLines(pasted));
        if (!poem)
            return poem.error();
        source.poems.append(*poem);
    }
    for (const QString &id : std::as_const(source.settings.poems)) {
        const auto poem = school::findPoem(id);
        if (!poem)
            return poem.error();
        source.poems.append(poemItem(*poem));
    }
    return {};
}

Status takePassage(Source &source)
{
    const auto text = typedMarks(source.settings.passage);
    if (!text)
        return text.error();
    for (auto [heading, body] : lists::lessonParts(*text)) {
        for (const QString &line : filledLines(body)) {
            source.paragraphs.append(itemWithBlanks(Kind::Passage, line));
            source.paragraphs.last().title = std::exchange(heading, {});
        }
    }
    return {};
}

} // namespace

QString Word::text() const
{
    QString all;
    for (const hanzi::ReadSymbol &symbol : symbols)
        all += symbol.text;
    return all;
}

QString Word::markedAt(qsizetype index) const
{
    return Word{symbols.first(index)}.text() + marked(symbols[index].text)
           + Word{symbols.sliced(index + 1)}.text();
}

bool Word::isSureAt(qsizetype index) const
{
    const hanzi::Reading &reading = symbols[index].reading;
    return reading.certainty != hanzi::Certainty::Guessed && !reading.syllable.letters.isEmpty();
}

bool Word::isSure() const
{
    return !symbols.isEmpty()
           && std::ranges::all_of(placesBelow(symbols.size()),
                                  [this](int index) { return isSureAt(index); });
}

Word readWord(const QString &annotated, hanzi::Tones tones)
{
    const auto read = hanzi::readText(annotated, tones);
    Word word{read ? read->symbols : Symbols()};
    word.symbols.removeIf([](const hanzi::ReadSymbol &symbol) { return symbol.han == 0; });
    return word;
}

Result<Source> Source::read(const Settings &settings)
{
    const auto bank = Bank::instance();
    if (!bank)
        return bank.error();
    Source source{settings, *bank};
    const bool usesText = settings.kinds != QList{Kind::Poems};
    const auto read = hanzi::readText(usesText ? lists::withoutHeadings(settings.text) : QString(),
                                      settings.tones());
    if (!read)
        return read.error();
    source.warnings = read->warnings;
    for (const lists::LessonPart &part : lists::lessonParts(settings.text))
        source.headings += part.heading;
    takeText(source, read->symbols);
    if (const Status taken = settings.has(Kind::Poems) ? takePoems(source) : Status(); !taken)
        return taken.error();
    if (const Status taken = settings.has(Kind::Passage) ? takePassage(source) : Status(); !taken)
        return taken.error();
    return source;
}

Item poemItem(const school::PoemWords &poem)
{
    return {.kind = Kind::Poems,
            .text = poem.lines.join(u'\n'),
            .title = poem.title,
            .byline = poem.byline()};
}

QString inVerses(const QString &poem)
{
    // A mark inside a blank does not end a verse.
    static const QRegularExpression verseEnd(u"([，。！？；,!?;][”’]?)(?![^【\n]*】)"_s);
    return filledLines(QString(poem).replace(verseEnd, u"\\1\n"_s)).join(u'\n');
}

} // namespace ws::chinese
