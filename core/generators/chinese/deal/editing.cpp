#include "core/generators/chinese/deal/editing.h"

#include "core/base/characters.h"
#include "core/base/tr.h"
#include "core/generators/chinese/deal/distractors.h"
#include "core/generators/chinese/deal/makers.h"
#include "core/generators/chinese/marked_text.h"
#include "core/writing/school/child_words.h"

#include <QRegularExpression>

namespace ws::chinese {
namespace {

struct Draft
{
    QString text;
    QString right; ///< The pinyin, or the words on the key.
    QString wrong;
    int stroke = 0;

    bool operator==(const Draft &) const = default;
};

Schema<Draft> draftSchema(Kind kind)
{
    Schema<Draft> schema;
    const auto text = [&](const QString &label, const QString &help) {
        const auto style = kind == Kind::Poems || kind == Kind::Passage ? TextKind::Style::Lines
                                                                        : TextKind::Style::Line;
        schema.string(u"text"_s, &Draft::text, {2 * longestPassage, style}).text(label, help);
    };
    const auto right = [&](const QString &label) {
        schema.string(u"right"_s, &Draft::right, {200, TextKind::Style::Line, Tr::tr("Automatic")})
            .text(label, Tr::tr("Left as it is, this follows what you type above."));
    };
    const QString oneCharacter = Tr::tr("One Chinese character.");
    switch (kind) {
    case Kind::Words:
        text(Tr::tr("Word", "Chinese quiz"),
             Tr::tr("To ask only a part of it, put 【】 around that."));
        right(Tr::tr("Pinyin"));
        break;
    case Kind::Readings:
        text(Tr::tr("Word", "Chinese quiz"), Tr::tr("Put 【】 around the character to be dotted."));
        right(Tr::tr("Right reading", "of a dotted character"));
        schema.string(u"wrong"_s, &Draft::wrong, {20, TextKind::Style::Line, Tr::tr("Automatic")})
            .text(Tr::tr("Wrong reading"), Tr::tr("Type it like zhang3."));
        break;
    case Kind::Polyphones:
        text(Tr::tr("Character", "to ask about"), oneCharacter);
        right(Tr::tr("Two words for the key"));
        break;
    case Kind::LookAlikes:
        text(Tr::tr("Two characters"), Tr::tr("Such as 晴睛."));
        right(Tr::tr("Two words for the key"));
        break;
    case Kind::Strokes:
        text(Tr::tr("Character", "to ask about"), oneCharacter);
        schema.integer(u"stroke"_s, &Draft::stroke, {0, 64, Tr::tr("Automatic")})
            .text(Tr::tr("Stroke number"), Tr::tr("Which stroke is asked for."));
        break;
    case Kind::Dictionary:
        text(Tr::tr("Character", "to ask about"), oneCharacter);
        break;
    case Kind::Sentences:
        text(Tr::tr("Sentence", "Chinese quiz"),
             Tr::tr("In the right order, with / between its words."));
        break;
    case Kind::Idioms:
    case Kind::Poems:
    case Kind::Passage:
        text(Tr::tr("Text"), Tr::tr("Put 【】 around what is to be left out."));
        break;
    }
    return schema;
}

Draft draftOf(const Item &item)
{
    Draft draft{item.text, {}, {}, item.stroke};
    if (item.kind == Kind::Words) {
        draft.text =
            item.answers == QStringList(withoutMarks(item.text)) ? item.answers.first() : item.text;
        draft.right = item.prompts.join(u' ').simplified();
    } else if (item.kind == Kind::Readings) {
        draft.right = item.answers.first();
        draft.wrong = item.prompts[item.prompts.first() == draft.right ? 1 : 0];
    } else if (item.kind == Kind::Polyphones || item.kind == Kind::LookAlikes) {
        draft.right = item.answers.join(u' ');
    }
    return draft;
}

Error unsureReading(const QString &text)
{
    return badSetting(
        Tr::tr("The reading of %1 is in doubt. Type its pinyin, like zhang3.").arg(text));
}

Error notOneWord()
{
    return badSetting(Tr::tr("Type one word of up to %1 Chinese characters.").arg(longestWord));
}

bool isOneWord(const QString &text)
{
    return isAllChinese(withoutMarks(text))
           && codePointsOf(withoutMarks(text)).size() <= longestWord;
}

Result<Item> editedWord(const Draft &draft, const QString &text, const Settings &settings)
{
    if (!isOneWord(text))
        return notOneWord();
    const QString plain = withoutMarks(text);
    const QString annotated =
        draft.right.isEmpty() ? draft.text : u"%1(%2)"_s.arg(plain, draft.right);
    if (!draft.right.isEmpty()
        && hanzi::parseSyllables(draft.right).size() != codePointsOf(plain).size())
        return badSetting(Tr::tr("Type one syllable for each character, like tian1 kong1."));
    MaybeItem item =
        wordItem(readWord(withoutMarks(annotated).remove(u'[').remove(u']'), settings.tones()));
    if (!item)
        return unsureReading(plain);
    if (text != plain) {
        item->text = text;
        item->answers = markedParts(text);
    }
    return *item;
}

Result<Item> editedReading(const Draft &draft, const QString &text, const Bank &bank,
                           Random &random)
{
    if (!isOneWord(text))
        return notOneWord();
    Word word = readWord(withoutMarks(draft.text).remove(u'[').remove(u']'));
    const QStringList dotted = markedParts(text);
    if (dotted.size() != 1 || codePointsOf(dotted.first()).size() != 1)
        return badSetting(Tr::tr("Put 【】 around the character to be dotted."));
    const qsizetype index = codePointsOf(text).indexOf(u"【"_s);
    const QList<hanzi::Syllable> right = hanzi::parseSyllables(draft.right);
    const QList<hanzi::Syllable> wrong = hanzi::parseSyllables(draft.wrong);
    if (index >= word.symbols.size() || right.size() != (draft.right.isEmpty() ? 0 : 1)
        || wrong.size() != (draft.wrong.isEmpty() ? 0 : 1))
        return badSetting(Tr::tr("Type each reading as one syllable, like zhang3."));
    hanzi::Reading &reading = word.symbols[index].reading;
    if (!right.isEmpty())
        reading = {right.first(), hanzi::Certainty::Chosen};
    if (!word.isSureAt(index))
        return unsureReading(dotted.first());
    word.focus = index;
    if (wrong.isEmpty()) {
        const MaybeItem item = readingItem(word, bank, random);
        return item
                   ? Result<Item>(*item)
                   : badSetting(Tr::tr("No reading is surely wrong for %1 here. Type one yourself.")
                                    .arg(dotted.first()));
    }
    if (wrong.first() == reading.syllable || isListedReading(word, index, wrong.first()))
        return badSetting(
            Tr::tr("%1 is a right reading in this word.").arg(wrong.first().marked()));
    return readingItem(text, reading.syllable, wrong.first(), random);
}

Result<Item> editedPair(Kind kind, const Draft &draft, const QString &text, const Bank &bank)
{
    static const QRegularExpression separator(uR"([\s、，,；;]+(?![^(（]*[)）]))"_s);
    const bool isPolyphone = kind == Kind::Polyphones;
    const QStringList characters =
        codePointsOf(isPolyphone ? text + text : QString(text).remove(separator));
    if (characters.size() != 2 || !isAllChinese(characters.join(QString()))
        || (!isPolyphone && characters.first() == characters.last()))
        return badSetting(isPolyphone ? Tr::tr("Type one Chinese character.")
                                      : Tr::tr("Type two different Chinese characters."));
    const QStringList typed = draft.right.split(separator, Qt::SkipEmptyParts);
    if (const Family *family = isPolyphone && typed.isEmpty() ? bank.polyphone(text) : nullptr)
        return pairItem(kind, family->uses[0], family->uses[1]);

    QList<Use> uses;
    for (const QString &character : characters) {
        QString example = typed.value(uses.size());
        if (const auto listed = school::childWords(codeOf(character));
            listed && typed.isEmpty() && !isPolyphone)
            example = listed->value(0).annotated;
        const Word word = readWord(example);
        const qsizetype index = codePointsOf(word.text()).indexOf(character);
        if (index < 0 || typed.size() > 2)
            return badSetting(
                Tr::tr("Type two words for the key, with a space between. %1 needs one.")
                    .arg(character));
        uses.append({character, word.symbols[index].reading.syllable, {word.text()}});
        if (isPolyphone
            && (!word.isSureAt(index) || (uses.size() == 2 && uses[0].reading == uses[1].reading)))
            return badSetting(
                Tr::tr("The two words need different readings. Set one like this: 长(zhang3)大"));
    }
    return pairItem(kind, uses[0], uses[1]);
}

Result<Item> editedCharacter(Kind kind, const QString &text, int stroke, Random &random)
{
    if (codePointsOf(text).size() != 1 || !isAllChinese(text))
        return badSetting(Tr::tr("Type one Chinese character."));
    if (const MaybeItem item =
            kind == Kind::Strokes ? strokeItem(text, stroke, random) : dictionaryItem(text))
        return *item;
    return badSetting(
        kind == Kind::Strokes
            ? Tr::tr("%1 has no such stroke, or its name is not certain. Choose another.").arg(text)
            : Tr::tr("%1 has no one sure place in a dictionary. Choose another character.")
                  .arg(text));
}

Result<Item> editedText(Item item, const QString &text, Random &random)
{
    if (item.kind == Kind::Sentences) {
        const MaybeItem sentence = sentenceItem(withoutMarks(text).replace(u'／', wordCut), random);
        return sentence ? Result<Item>(*sentence)
                        : badSetting(Tr::tr("Put / between the words of the sentence."));
    }
    item.text = item.kind == Kind::Poems ? inVerses(text) : text.simplified();
    item.answers = markedParts(item.text);
    if (item.answers.isEmpty() && (item.kind != Kind::Passage || item.text.isEmpty()))
        return badSetting(Tr::tr("Put 【】 around what is to be left out."));
    return item;
}

} // namespace

QuestionForm itemForm(const Item &item)
{
    const Schema<Draft> schema = draftSchema(item.kind);
    return {schema.fields(), schema.write(draftOf(item))};
}

Result<Item> editedItem(const Item &old, const QJsonObject &form, const Settings &settings,
                        Seed seed)
{
    const Draft before = draftOf(old);
    Draft draft = draftSchema(old.kind).read(form);
    if (draft == before)
        return old;
    if (draft.text != before.text) {
        for (const auto member : {&Draft::right, &Draft::wrong}) {
            if (draft.*member == before.*member)
                (draft.*member).clear();
        }
    }
    draft.right = draft.right.trimmed();
    draft.wrong = draft.wrong.trimmed();
    const auto text = typedMarks(draft.text.trimmed());
    if (!text)
        return text.error();
    const auto bank = Bank::instance();
    if (!bank)
        return bank.error();
    Random random(seed);
    switch (old.kind) {
    case Kind::Words:
        return editedWord(draft, *text, settings);
    case Kind::Readings:
        return editedReading(draft, *text, **bank, random);
    case Kind::Polyphones:
    case Kind::LookAlikes:
        return editedPair(old.kind, draft, *text, **bank);
    case Kind::Strokes:
    case Kind::Dictionary:
        return editedCharacter(old.kind, *text, draft.stroke, random);
    default:
        return editedText(old, *text, random);
    }
}

} // namespace ws::chinese
