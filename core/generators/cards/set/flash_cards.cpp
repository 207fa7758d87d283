#include "core/generators/cards/set/characters.h"
#include "core/generators/cards/set/cutting.h"
#include "core/generators/cards/set/setting.h"
#include "core/generators/cards/set/stack.h"
#include "core/generators/naming.h"
#include "core/lists/words/pinyin.h"
#include "core/lists/words/word_pictures.h"
#include "core/page/text.h"
#include "core/writing/hanzi/facts.h"

namespace ws::cards {
namespace {

constexpr Sizes wordSizes{{{180, 125}, {90, 62}, {60, 42}}};
constexpr Sizes characterSizes{{{180, 125}, {60, 83}, {45, 50}}};

struct FlashCard
{
    QString term;
    Stack front;
    Stack back;
};

CardSide sideOf(const Stack &stack)
{
    return [stack](const QRectF &box) { return drawStack(stack, box); };
}

/// The board shows the front, and reveals the back beside it.
Drawing onBoard(const FlashCard &card)
{
    const QRectF box(0, 0, 80, 70);
    Drawing drawing = drawStack(card.front, box);
    drawing.place(drawStack(card.back, box), {box.width() + 8, 0}, Show::Key);
    return drawing;
}

Setting setFlashCards(const QList<FlashCard> &cards, bool hasBacks, const Cutting &cutting)
{
    Setting setting{.runs = {cutting.run()}, .hasKey = false};
    QString text;
    QStringList crowded;
    for (int index = 0; const FlashCard &card : cards) {
        Block block =
            cutting.block(index++, sideOf(card.front), hasBacks ? sideOf(card.back) : CardSide());
        block.drawAlone = [card] { return onBoard(card); };
        setting.runs.front().blocks.push_back(std::move(block));
        for (const Stack &side : {card.front, card.back}) {
            for (const Tier &tier : side)
                text += tier.text;
            if (isCrowded(side, cutting.inner().size()))
                crowded.append(card.term);
        }
    }
    setting.warnings = missingCharacterWarnings(text) + crowdingWarnings(crowded);
    return setting;
}

Stack wordStack(const Card &card, const QList<Shown> &parts, const Settings &settings)
{
    const bool isChinese = lists::hanCount(card.term) > 0;
    const bool hasWord = parts.contains(Shown::Word);
    const auto picture = parts.contains(Shown::Picture)
                             ? lists::pictureWithId(card.picture, settings.words)
                             : nullptr;
    const bool hasPhonetics = parts.contains(Shown::Phonetics) && !card.phonetics.isEmpty();
    Stack stack;
    if (picture)
        stack.append({.picture = picture, .share = 5.5});
    if (hasPhonetics && isChinese)
        stack.append({.text = card.phonetics, .share = 1.5, .ems = 8});
    if (hasWord && settings.onLines && !isChinese)
        stack.append({.text = card.term, .share = 3.4, .ems = 4.4, .hand = settings.hand});
    else if (hasWord)
        stack.append({.text = card.term, .share = 3, .ems = isChinese ? 3.2 : 4.4});
    if (hasPhonetics && !isChinese)
        stack.append({.text = u'/' + card.phonetics + u'/', .share = 1.5, .ems = 10});
    if (parts.contains(Shown::Meaning) && !card.meaning.isEmpty())
        stack.append({.text = card.meaning, .share = 2, .ems = hasWord ? 8.0 : 4.2});
    return stack;
}

QStringList lackWarnings(const Cards &cards, const Settings &settings)
{
    QStringList noPicture;
    QStringList noPhonetics;
    QStringList noMeaning;
    for (const Card &card : cards) {
        if (settings.shows(Shown::Picture) && !lists::pictureWithId(card.picture, settings.words))
            noPicture.append(card.term);
        if (settings.shows(Shown::Phonetics) && card.phonetics.isEmpty())
            noPhonetics.append(card.term);
        if (settings.shows(Shown::Meaning) && card.meaning.isEmpty())
            noMeaning.append(card.term);
    }
    return warningNaming(Tr::tr("These have no picture. You can give them one in the list: %1."),
                         noPicture)
           + warningNaming(Tr::tr("These have no phonetics: %1."), noPhonetics)
           + warningNaming(
               Tr::tr("These have no meaning. Type one, or tick “Fill in missing meanings” "
                      "under More: %1."),
               noMeaning);
}

/// `unknown` is told of a character that lacks something that was asked for.
Stack factStack(const Card &card, const hanzi::CharacterFacts &facts, const QList<Fact> &wanted,
                QStringList &unknown)
{
    Stack stack;
    const auto add = [&](Fact fact, bool isKnown, const Tier &tier) {
        if (wanted.contains(fact) && isKnown)
            stack.append(tier);
        else if (wanted.contains(fact))
            unknown.append(card.term);
    };
    const auto small = [](const QString &text) { return Tier{.text = text, .ems = 9}; };
    add(Fact::Pinyin, !card.phonetics.isEmpty(),
        {.text = card.phonetics, .share = 2.4, .ems = 3.8});
    add(Fact::Radical, !facts.radical.isEmpty(), small(Tr::tr("Radical: %1").arg(facts.radical)));
    add(Fact::Strokes, facts.strokeCount > 0, small(Tr::tr("Strokes: %1").arg(facts.strokeCount)));
    add(Fact::Structure, facts.structure.has_value(),
        small(Tr::tr("Structure: %1")
                  .arg(facts.structure ? hanzi::structureName(*facts.structure) : QString())));
    if (wanted.contains(Fact::Order)) {
        const Tier order = strokeOrderTier(soleCharacter(card.term));
        add(Fact::Order, order.picture != nullptr, order);
    }
    const QStringList words = card.meaning.split(u' ', Qt::SkipEmptyParts);
    for (const QString &word : words.isEmpty() ? QStringList(QString()) : words)
        add(Fact::Words, !word.isEmpty(), {.text = word, .share = 1.4, .ems = 6});
    return stack;
}

} // namespace

QStringList crowdingWarnings(const QStringList &terms)
{
    return warningNaming(
        Tr::tr("The print on these cards is very small. Shorten it, or choose larger "
               "cards: %1."),
        terms);
}

Setting setWordCards(const Cards &cards, const Settings &settings, const Room &room)
{
    QList<FlashCard> sides;
    for (const Card &card : cards) {
        const Stack front = wordStack(card, settings.front, settings);
        sides.append({card.term, front.isEmpty() ? wordStack(card, {Shown::Word}, settings) : front,
                      wordStack(card, settings.back, settings)});
    }
    Setting setting =
        setFlashCards(sides, !settings.back.isEmpty(), {wordSizes, settings.size, room});
    setting.title = Tr::tr("Word cards");
    setting.warnings += lackWarnings(cards, settings);
    if (settings.shows(Shown::Phonetics))
        setting.warnings += pinyinWarnings(cards);
    return setting;
}

Result<Setting> setCharacterCards(const Cards &cards, const Settings &settings, const Room &room)
{
    QList<FlashCard> sides;
    QStringList unknown;
    QString characters;
    for (const Card &card : cards) {
        const char32_t character = soleCharacter(card.term);
        const auto facts = character != 0 ? hanzi::factsOf(character) : damagedQuestion();
        if (!facts)
            return facts.error();
        characters += card.term;
        Stack front{{.picture = characterPicture(character, true), .share = 3.6}};
        if (settings.pinyinInFront)
            front.prepend({.text = card.phonetics, .ems = 3.8});
        sides.append({card.term, front, factStack(card, *facts, settings.facts, unknown)});
    }
    Setting setting =
        setFlashCards(sides, !settings.facts.isEmpty(), {characterSizes, settings.size, room});
    setting.title = Tr::tr("Character cards");
    setting.warnings +=
        missingCharacterWarnings(characters, FontRole::Model)
        + warningNaming(
            Tr::tr("Not all is known for the backs of these, so a line is left out: %1."), unknown);
    if (settings.pinyinInFront || settings.facts.contains(Fact::Pinyin))
        setting.warnings += pinyinWarnings(cards);
    return setting;
}

} // namespace ws::cards
