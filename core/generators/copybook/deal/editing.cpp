#include "core/generators/copybook/deal/editing.h"

#include "core/base/characters.h"
#include "core/base/tr.h"
#include "core/generators/copybook/deal/cutting.h"
#include "core/generators/copybook/deal/dealing.h"
#include "core/generators/copybook/deal/word_making.h"
#include "core/generators/copybook/deal/works.h"
#include "core/settings/schema.h"

#include <QRegularExpression>

namespace ws::copybook {
namespace {

using hanzi::Certainty;

struct Form
{
    QString text;
    QString words;
    QString radical;
    std::optional<hanzi::Structure> structure;
    QString strokeNames;

    bool operator==(const Form &) const = default;
};

void addNoteFields(Schema<Form> &schema, const Settings &settings)
{
    if (shows(settings, Fact::Words)) {
        schema.string(u"words"_s, &Form::words, {100})
            .text(labelOf(Fact::Words), Tr::tr("Words with this character, with spaces between."));
    }
    if (shows(settings, Fact::Radical)) {
        schema.string(u"radical"_s, &Form::radical, {2})
            .text(labelOf(Fact::Radical), Tr::tr("Left empty, a blank is printed."));
    }
    if (shows(settings, Fact::Structure)) {
        Options<std::optional<hanzi::Structure>> options{
            {std::nullopt, u"blank"_s, Tr::tr("Not printed")}};
        for (const hanzi::Structure structure : structures)
            options.push_back({structure, structureName(structure), structureName(structure)});
        schema.choice(u"structure"_s, &Form::structure, options)
            .text(labelOf(Fact::Structure), Tr::tr("How the character's parts stand."));
    }
    if (shows(settings, Fact::StrokeNames)) {
        schema.string(u"stroke_names"_s, &Form::strokeNames, {400})
            .text(labelOf(Fact::StrokeNames),
                  Tr::tr("One for each stroke, with spaces between. A ? is printed as a blank."));
    }
}

Schema<Form> formSchema(const Piece &piece, const Settings &settings)
{
    Schema<Form> schema;
    if (isLettering(settings.mode)) {
        schema.string(u"text"_s, &Form::text, {maxTextLength})
            .text(Tr::tr("Text"), Tr::tr("The letter, word or sentence on this line."));
    } else {
        schema.string(u"text"_s, &Form::text, {maxTextLength, TextKind::Style::Readings})
            .text(Tr::tr("Text"), Tr::tr("To correct a reading, click the character, or write it "
                                         "like 长(zhang3)."));
    }
    if (piece.notes)
        addNoteFields(schema, settings);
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

Form filledForm(const Piece &piece, const Settings &settings)
{
    Notes notes = piece.notes.value_or(Notes());
    std::ranges::replace(notes.strokeNames, QString(), u"?"_s);
    return {piece.letters.isEmpty() ? annotated(piece.cells.symbols, settings) : piece.letters,
            notes.words.join(u' '), notes.radical, notes.structure, notes.strokeNames.join(u' ')};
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
    const QList<Word> parts = partsFor(symbols, mode);
    if (mode == Mode::Display && parts.size() != 1)
        return badSetting(Tr::tr("Type one poem. To add more, change Text."));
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
    if (mode == Mode::Preview)
        piece.cells.symbols = {withOwnTone(parts.first().first())};
    // The empty line may be all that parts it from the next poem.
    if (endsInEmptyLine(old.cells.symbols))
        piece.cells.symbols += Word(2, {u"\n"_s});
    return piece;
}

/// `settings` has the mode in which the piece's text is read.
Result<Piece> withText(const Piece &old, const QString &text, const Settings &settings)
{
    if (namesPupil(text))
        return badSetting(Tr::tr("{name} works only in Text. Type the name itself here."));
    const auto read = readTyped(text, settings);
    if (!read)
        return read.error();
    if (!read->warnings.isEmpty())
        return badSetting(read->warnings.first());
    auto piece = isLettering(settings.mode) ? withLetters(old, read->symbols, settings.mode)
                                            : withCells(old, read->symbols, settings.mode);
    if (!piece)
        return piece;
    piece->heading = old.heading;
    piece->signature = old.signature;
    piece->isWholeName = old.isWholeName;
    if (!hasNotes(settings.mode))
        return piece;

    const ReadSymbol &symbol = piece->cells.symbols.first();
    const auto notes = WordMaker(settings.text, settings).notesFor(symbol, {});
    if (!notes)
        return notes.error();
    // Another reading wants other words, but the character is built as before.
    piece->notes = symbol.han == old.cells.symbols.first().han ? old.notes : *notes;
    if (piece->notes && topicOf(piece->cells.symbols) != topicOf(old.cells.symbols))
        piece->notes->words = notes->words;
    return piece;
}

QStringList listedIn(const QString &text)
{
    static const QRegularExpression separator(uR"([\s,，、;；/]+)"_s);
    return text.split(separator, Qt::SkipEmptyParts);
}

/// Takes what she has changed. The rest goes with the character, which may be another now.
Status annotate(Notes &notes, const ReadSymbol &symbol, const Form &before, const Form &form)
{
    if (form.words != before.words) {
        notes.words = listedIn(form.words);
        for (const QString &word : std::as_const(notes.words)) {
            if (!isAllChinese(word) || !word.contains(symbol.text) || word == symbol.text)
                return badSetting(Tr::tr("“%1” is not a word with %2.").arg(word, symbol.text));
        }
    }
    if (form.radical != before.radical) {
        notes.radical = form.radical.trimmed();
        if (!notes.radical.isEmpty()
            && (!isAllChinese(notes.radical) || notes.radical.toUcs4().size() > 1))
            return badSetting(Tr::tr("Type one radical, such as 氵 or 木."));
    }
    if (form.structure != before.structure)
        notes.structure = form.structure;
    if (form.strokeNames != before.strokeNames) {
        notes.strokeNames = listedIn(form.strokeNames);
        if (!notes.strokeNames.isEmpty() && notes.strokeNames.size() != notes.strokeCount) {
            return badSetting(
                Tr::tr("%1 has %2 strokes. Type a name for each, with spaces between.")
                    .arg(symbol.text, QString::number(notes.strokeCount)));
        }
        for (QString &name : notes.strokeNames)
            name.remove(u'?').remove(u'？');
    }
    return {};
}

Settings forTextOf(const Piece &piece, Settings settings)
{
    settings.mode = modeOfText(piece, settings.mode);
    return settings;
}

} // namespace

QuestionForm textFormOf(const Question &question, const Settings &settings)
{
    const auto piece = pieceOf(question, settings.mode);
    if (!piece)
        return {};
    const Settings own = forTextOf(*piece, settings);
    const Schema<Form> schema = formSchema(*piece, own);
    return {schema.fields(), schema.write(filledForm(*piece, own))};
}

Result<Question> retyped(const Question &old, const QJsonObject &values, const Settings &settings)
{
    auto piece = pieceOf(old, settings.mode);
    if (!piece)
        return piece.error();
    const Settings own = forTextOf(*piece, settings);
    const Schema<Form> schema = formSchema(*piece, own);
    QJsonObject filled = schema.write(filledForm(*piece, own));
    const Form before = schema.read(filled);
    for (const QString &key : values.keys())
        filled[key] = values[key];
    Form form = schema.read(filled);
    form.text = form.text.trimmed();
    if (form == before)
        return old;

    if (form.text != before.text)
        piece = withText(*piece, form.text, own);
    if (!piece)
        return piece.error();
    if (std::optional<Notes> &notes = piece->notes; notes && hasNotes(own.mode)) {
        if (const Status taken = annotate(*notes, piece->cells.symbols.first(), before, form);
            !taken)
            return taken.error();
    }
    // A text may repeat itself. With a topic of its own, this stands after New in the place of the
    // question that it corrects, and not of a twin elsewhere.
    Question question = questionOf(*piece, own.mode);
    question.fact = question.topic() + u" *"_s;
    return question;
}

} // namespace ws::copybook
