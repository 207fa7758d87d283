#include "core/base/characters.h"
#include "core/generators/chinese/deal/distractors.h"
#include "core/generators/chinese/deal/makers.h"
#include "core/generators/chinese/marked_text.h"
#include "core/writing/hanzi/facts.h"
#include "core/writing/hanzi/strokes.h"
#include "core/writing/school/child_words.h"

namespace ws::chinese {

std::optional<Word> inContext(const Word &word, hanzi::Tones tones, Random &random)
{
    constexpr qsizetype easiest = 2;
    if (word.symbols.size() != 1)
        return word;
    const hanzi::ReadSymbol &own = word.symbols.first();
    const auto listed = school::childWords(own.han);
    if (!listed || !word.isSure())
        return std::nullopt;
    QList<Word> fit;
    for (const school::ChildWord &child : *listed) {
        Word whole = readWord(child.annotated, tones);
        const qsizetype focus = codePointsOf(child.text).indexOf(own.text);
        whole.focus = focus;
        if (whole.isSure() && child.text.count(own.text) == 1
            && whole.symbols.value(focus).reading.syllable == own.reading.syllable)
            fit.append(whole);
        if (fit.size() == easiest)
            break;
    }
    return fit.isEmpty() ? std::nullopt : std::optional(random.pick(fit));
}

MaybeItem wordItem(const Word &word)
{
    if (!word.isSure())
        return std::nullopt;
    Item item =
        itemWithBlanks(Kind::Words, word.focus ? word.markedAt(*word.focus) : marked(word.text()));
    for (const hanzi::ReadSymbol &symbol : word.symbols)
        item.prompts.append(symbol.pinyin);
    return item;
}

MaybeItem readingItem(const Word &word, const Bank &bank, Random &random)
{
    MaybeItem best;
    int bestScore = -1;
    for (qsizetype index = 0; index < word.symbols.size(); ++index) {
        if (word.focus.value_or(index) != index)
            continue;
        for (const auto &[wrong, slip] : distractorsOf(word, index, bank)) {
            // Chance lets a slip outdo the next more telling one, now and then.
            const int score = 10 * static_cast<int>(slip) + random.below(14);
            if (score > bestScore) {
                bestScore = score;
                best = readingItem(word.markedAt(index), word.symbols[index].reading.syllable,
                                   wrong, random);
            }
        }
    }
    return best;
}

Item readingItem(const QString &markedWord, const hanzi::Syllable &right,
                 const hanzi::Syllable &wrong, Random &random)
{
    Item item{Kind::Readings, markedWord, {right.marked(), wrong.marked()}, {right.marked()}};
    random.shuffle(item.prompts);
    return item;
}

Item pairItem(Kind kind, const Use &one, const Use &other)
{
    const QStringList words{one.words.first(), other.words.first()};
    if (kind == Kind::Polyphones)
        return {kind, one.character, {one.reading.marked(), other.reading.marked()}, words};
    return {kind, one.character + other.character, {one.character, other.character}, words};
}

MaybeItem strokeItem(const QString &character, int stroke, Random &random)
{
    constexpr int fewestStrokes = 3;
    const auto facts = hanzi::factsOf(codeOf(character));
    const auto data = hanzi::StrokeData::instance();
    if (!facts || !data)
        return std::nullopt;
    const QStringList &names = facts->strokeNames;
    const int count = facts->strokeCount;
    if (count == 0 || names.size() != count || (*data)->strokeCount(codeOf(character)) != count)
        return std::nullopt;
    if (stroke == 0 && count >= fewestStrokes) {
        // Of two draws the longer name wins, since a stroke that turns asks more than a 横.
        const int one = random.between(2, count);
        const int other = random.between(2, count);
        stroke = names[other - 1].size() > names[one - 1].size() ? other : one;
    }
    const QString name = names.value(stroke - 1);
    if (name.isEmpty())
        return std::nullopt;
    return Item{Kind::Strokes, character, {}, {QString::number(count), name}, stroke};
}

MaybeItem dictionaryItem(const QString &character)
{
    const auto facts = hanzi::factsOf(codeOf(character));
    const QList<hanzi::Syllable> readings = hanzi::readingChoices(codeOf(character));
    if (!facts || facts->radical.isEmpty() || readings.isEmpty())
        return std::nullopt;
    // A dictionary's index has no tones, but 长 stands in it twice.
    const hanzi::Syllable &first = readings.first();
    const auto isElsewhere = [&](const hanzi::Syllable &other) {
        return other.letters != first.letters;
    };
    // Dictionaries file a character of one piece in different ways.
    const bool hasParts =
        facts->structure.value_or(hanzi::Structure::Single) != hanzi::Structure::Single;
    const int rest = facts->strokesBesideRadical.value_or(0);
    if (rest == 0 || !hasParts || std::ranges::any_of(readings, isElsewhere))
        return std::nullopt;
    return Item{Kind::Dictionary,
                character,
                {},
                {hanzi::indexLetter(first), first.letters, facts->radical, QString::number(rest)}};
}

} // namespace ws::chinese
