#include "core/generators/copybook/deal/editing.h"

#include "core/base/tr.h"
#include "core/generators/copybook/deal/dealing.h"

namespace ws::copybook {
namespace {

using hanzi::Certainty;

struct Form
{
    QString text;
};

Schema<Form> formSchema(Mode mode)
{
    Schema<Form> schema;
    if (isLettering(mode)) {
        schema.string(u"text"_s, &Form::text, {maxTextLength})
            .text(Tr::tr("Text"), Tr::tr("The letter, word or sentence on this line."));
    } else {
        schema.string(u"text"_s, &Form::text, {maxTextLength, TextKind::Style::Readings})
            .text(Tr::tr("Text"), Tr::tr("To correct a reading, click the character, or write it "
                                         "like 长(zhang3)."));
    }
    return schema;
}

/// A text that reads as `symbols` do. Only the readings that need it are written out: any other
/// would stay behind, and be wrong, when she retypes the character next to it.
QString annotated(QList<ReadSymbol> symbols, const Settings &settings)
{
    while (isUnseen(symbols.last()))
        symbols.removeLast();
    while (isUnseen(symbols.first()))
        symbols.removeFirst();
    if (isSingly(settings.mode) && symbols.first().reading.syllable.isErhua())
        symbols.first().reading = {{u"er"_s, 2}};

    QList<hanzi::Symbol> typed;
    for (const ReadSymbol &symbol : std::as_const(symbols))
        typed.append({symbol.text, symbol.han});
    const auto writeOut = [&](qsizetype index) {
        const hanzi::Syllable &syllable = symbols[index].reading.syllable;
        if (hanzi::parseSyllables(syllable.numbered()).size() == 1)
            typed[index].chosen = syllable;
    };
    for (qsizetype index = 0; index < symbols.size(); ++index) {
        // A word's guess is what she has come to correct. A paragraph's stay marked as guesses.
        const Certainty certainty = symbols[index].reading.certainty;
        if (certainty == Certainty::Chosen
            || (certainty == Certainty::Guessed && !isProse(settings.mode)))
            writeOut(index);
    }
    // Twice, since a reading that is written out can change the tone of a 一 or 不 before it.
    for (int pass = 0; pass < 2; ++pass) {
        const auto read = readTyped(hanzi::writeAnnotated(typed), settings);
        const bool comparable = read && read->symbols.size() == symbols.size();
        for (qsizetype index = 0; index < symbols.size(); ++index) {
            if (!comparable
                || read->symbols[index].reading.syllable != symbols[index].reading.syllable)
                writeOut(index);
        }
    }
    return hanzi::writeAnnotated(typed);
}

QString textOf(const Piece &piece, const Settings &settings)
{
    return piece.letters.isEmpty() ? annotated(piece.cells.symbols, settings) : piece.letters;
}

Result<Piece> withLetters(const Piece &old, const QList<ReadSymbol> &symbols, Mode mode)
{
    Piece piece{old.cells};
    const QList<Word> chinese = wordsOf(symbols);
    if (mode == Mode::Pinyin)
        piece.letters = pinyinItems(symbols).join(u' ');
    else if (chinese.isEmpty())
        piece.letters = englishLine(symbols);
    if (!isLetterLine(piece.letters)) {
        return badSetting(mode == Mode::Pinyin
                              ? Tr::tr("Type pinyin, or a Chinese word to be written in pinyin.")
                              : Tr::tr("Type letters or digits, and no Chinese characters."));
    }
    const int place = old.unprinted.value(0, old.cells).place;
    for (const Word &word : chinese)
        piece.unprinted.append({place, word});
    return piece;
}

Result<Piece> withCells(const Piece &old, const QList<ReadSymbol> &symbols, Mode mode)
{
    const auto cut = isSingly(mode) ? charactersOf : wordsOf;
    const QList<Word> parts = isProse(mode) ? splitParagraphs(symbols) : cut(symbols);
    if (isProse(mode) && parts.size() != 1)
        return badSetting(Tr::tr("Type one paragraph or line. To add more, change Text."));
    if (!isProse(mode) && (parts.size() != 1 || !foreignSymbols(symbols).isEmpty())) {
        return badSetting(
            isSingly(mode)
                ? Tr::tr("Type one Chinese character. Its pinyin may follow, like 长(zhang3).")
                : Tr::tr("Type one word in Chinese characters. Pinyin may follow a character, "
                         "like 长(zhang3)大."));
    }
    Piece piece{{old.cells.place, parts.first()}};
    for (const Excerpt &repeat : old.unprinted)
        piece.unprinted.append({repeat.place, parts.first()});
    return piece;
}

} // namespace

QuestionForm textFormOf(const Question &question, const Settings &settings)
{
    const auto piece = pieceOf(question, settings.mode);
    if (!piece)
        return {};
    const Schema<Form> schema = formSchema(modeOf(*piece, settings.mode));
    return {schema.fields(), schema.write({textOf(*piece, settings)})};
}

Result<Question> retyped(const Question &old, const QJsonObject &form, const Settings &settings)
{
    const auto before = pieceOf(old, settings.mode);
    if (!before)
        return before.error();
    const Mode mode = modeOf(*before, settings.mode);
    const QString text = formSchema(mode).read(form).text.trimmed();
    if (text == textOf(*before, settings))
        return old;
    if (namesPupil(text))
        return badSetting(Tr::tr("{name} works only in Text. Type the name itself here."));

    const auto read = readTyped(text, settings);
    if (!read)
        return read.error();
    if (!read->warnings.isEmpty())
        return badSetting(read->warnings.first());
    const auto piece = isLettering(mode) ? withLetters(*before, read->symbols, mode)
                                         : withCells(*before, read->symbols, mode);
    if (!piece)
        return piece.error();
    // A text may repeat itself. With a topic of its own, this stands after New in the place of the
    // question that it corrects, and not of a twin elsewhere.
    Question question = questionOf(*piece, mode);
    question.fact = question.topic() + u" *"_s;
    return question;
}

} // namespace ws::copybook
