#include "core/generators/copybook/copybook.h"

#include "core/base/tr.h"
#include "core/generators/copybook/deal/dealing.h"
#include "core/generators/copybook/deal/editing.h"
#include "core/generators/copybook/samples.h"
#include "core/generators/copybook/schema.h"
#include "core/generators/copybook/set/fitting.h"
#include "core/generators/copybook/warnings.h"
#include "core/generators/titles.h"
#include "core/lists/lessons/import.h"
#include "core/writing/hanzi/basic_strokes.h"

#include <algorithm>

namespace ws::copybook {
namespace {

bool isBasicStroke(const Piece &piece)
{
    return hanzi::findBasicStroke(piece.cells.symbols.first().han).has_value();
}

QString kindOf(const Pieces &pieces, const Settings &settings, const Models &models)
{
    const auto isRadical = [&](const Piece &piece) {
        return models.isRadical(piece.cells.symbols.first().han);
    };
    if (isSingly(settings.mode) && isPractice(settings.mode)
        && std::ranges::all_of(pieces, isRadical))
        return Tr::tr("Radical practice");
    switch (settings.mode) {
    case Mode::Characters:
        return std::ranges::all_of(pieces, isBasicStroke) ? Tr::tr("Basic stroke practice")
                                                          : Tr::tr("Character practice");
    case Mode::StrokeOrder:
        return Tr::tr("Stroke order practice");
    case Mode::Preview:
        return Tr::tr("New characters to prepare");
    case Mode::Reading:
        return Tr::tr("Read aloud");
    case Mode::Display:
        return Tr::tr("Calligraphy");
    case Mode::Words:
        return Tr::tr("Word practice");
    case Mode::Passage:
        return Tr::tr("Copy the passage");
    case Mode::Poem:
        return Tr::tr("Copy the poem");
    case Mode::WriteWords:
        return Tr::tr("Read pinyin, write words");
    case Mode::WritePinyin:
        return Tr::tr("Read words, write pinyin");
    case Mode::Listening:
        return Tr::tr("Listen and write");
    case Mode::Pinyin:
        return Tr::tr("Pinyin practice");
    case Mode::English:
        return Tr::tr("Handwriting practice");
    case Mode::Blank:
        break;
    }
    return settings.blankPaper == BlankPaper::Composition ? Tr::tr("Composition")
                                                          : Tr::tr("Writing paper");
}

/// A lone heading names the sheet. Where there is a key, the kind tells the pupil what to do.
QString titleOf(const QString &kind, const QString &heading, Mode mode)
{
    if (heading.isEmpty())
        return kind;
    return hasKey(mode) ? withLesson(kind, heading) : heading;
}

QString instructionFor(const Settings &settings)
{
    switch (settings.mode) {
    case Mode::StrokeOrder:
        return Tr::tr("Follow the order of the strokes.");
    case Mode::Preview:
        return Tr::tr("Look each character up, and fill in its row.");
    case Mode::Reading:
        return Tr::tr("Read it aloud, with the pinyin to help.");
    case Mode::WriteWords:
        return Tr::tr("Spell out the pinyin, and write the word below it.");
    case Mode::WritePinyin:
        return Tr::tr("Write the pinyin above each word, with its tones.");
    case Mode::Listening:
        return Tr::tr("Write each word that you hear.");
    case Mode::Passage:
    case Mode::Poem:
        if (settings.copying == Copying::Trace)
            return Tr::tr("Read it, then trace it neatly.");
        return settings.copying == Copying::Copy ? Tr::tr("Read it, then copy it neatly.")
                                                 : Tr::tr("Trace, then write it yourself.");
    case Mode::Display:
    case Mode::Blank:
        return {};
    default:
        return settings.traced > 0 ? Tr::tr("Trace, then write it yourself.")
                                   : Tr::tr("Look at the model, then write it yourself.");
    }
}

QJsonObject contentOf(const Pieces &pieces, Mode mode, const Models &models)
{
    QHash<char32_t, Notes> known;
    for (const Piece &piece : pieces) {
        if (piece.notes && piece.letters.isEmpty())
            known.insert(piece.cells.symbols.first().han, *piece.notes);
    }
    QJsonArray characters;
    for (const ReadSymbol &symbol : charactersBehind(pieces)) {
        if (!known.contains(symbol.han)) {
            const auto found = notesOf(symbol.han);
            known.insert(symbol.han, found ? *found : Notes());
        }
        const Notes &notes = known[symbol.han];
        // A radical is printed under its name, so its reading needs no checking.
        const bool isGuess =
            symbol.reading.certainty == hanzi::Certainty::Guessed && !models.isRadical(symbol.han);
        characters.append(QJsonObject{{u"char"_s, symbol.text},
                                      {u"pinyin"_s, symbol.pinyin},
                                      {u"strokes"_s, models.strokeCount(symbol.han)},
                                      {u"radical"_s, notes.radical},
                                      {u"structure"_s, notes.structureText()},
                                      {u"guessed"_s, isGuess}});
    }
    QJsonArray items;
    if (isProse(mode)) {
        items.append(spelling(joinedParagraphs(pieces)));
    } else {
        for (const Piece &piece : pieces)
            items.append(isLettering(mode) ? piece.letters : spelling(piece.cells.symbols));
    }
    return {{u"characters"_s, characters}, {u"items"_s, items}};
}

class CopybookGenerator final : public QuestionGenerator
{
public:
    QString id() const override { return u"copybook"_s; }
    QString name() const override { return Tr::tr("Copybook"); }
    Fields fields() const override { return schema().fields(); }

    Result<Dealt> deal(const QJsonObject &values, const Request &request) const override
    {
        return dealText(schema().read(values), request);
    }

    Result<Setting> set(const QJsonObject &values, const Questions &questions,
                        const Room &room) const override
    {
        Settings settings = schema().read(values);
        const auto pieces = piecesOf(questions, settings.mode);
        if (!pieces)
            return pieces.error();
        if (!pieces->isEmpty())
            settings.mode = modeOf(pieces->first(), settings.mode);
        const auto models = Models::make(*pieces, settings);
        if (!models)
            return models.error();
        QStringList warnings = warningsOf(*pieces, settings, *models);
        auto runs = fittedRuns(*pieces, settings, room, *models, warnings);
        if (!runs)
            return runs.error();

        const Mode mode = settings.mode;
        const QString kind = kindOf(*pieces, settings, *models);
        // These titles tell the pupil what to do, so they stay under a heading of the teacher's.
        if (room.mixed && (hasKey(mode) || isProse(mode)))
            runs->front().heading = kind;
        Setting setting{
            .title = room.mixed ? kind : titleOf(kind, loneHeadingOf(*pieces), mode),
            .runs = std::move(*runs),
            .hasKey = hasKey(mode),
            .content = [mode, all = *pieces, own = *models] { return contentOf(all, mode, own); },
            .warnings = warnings,
            .instruction = instructionFor(settings)};
        return setting;
    }

    Result<Question> another(const QJsonObject &values, const Question &old,
                             const QSet<QString> &taken, const Request &request) const override
    {
        return anotherOfText(schema().read(values), old.part, taken, request);
    }

    QuestionForm formOf(const QJsonObject &values, const Question &question) const override
    {
        return textFormOf(question, schema().read(values));
    }

    Result<Question> edited(const QJsonObject &values, const Question &old, const QJsonObject &form,
                            const Request & /*request*/) const override
    {
        return retyped(old, form, schema().read(values));
    }

    bool isPersonal(const QJsonObject &values) const override
    {
        const Settings settings = schema().read(values);
        return (settings.mode != Mode::Blank && namesPupil(settings.text))
               || (settings.mode == Mode::Display && namesPupil(settings.signature));
    }

    int leastPerDay(const QJsonObject &values) const override
    {
        constexpr int items = 4;
        const Settings settings = schema().read(values);
        // A poem and a name are written whole.
        if (settings.mode == Mode::Blank || settings.mode == Mode::Poem
            || namesPupil(settings.text))
            return 0;
        return isProse(settings.mode) ? 1 : items;
    }

    QJsonObject forMixedPage(QJsonObject values) const override
    {
        const Settings settings = schema().read(values);
        values[u"text"] = shortenedSample(settings);
        values[u"rows"] = std::min(settings.rows, 1);
        values[u"pages"] = 1;
        return values;
    }

    Result<Imported> importInput(const InputFile &input) const override
    {
        const auto imported = lists::importText(input);
        if (!imported)
            return imported.error();
        return Imported{{{u"text"_s, imported->text}}, imported->warnings};
    }
};

} // namespace

const Generator &generator()
{
    static const CopybookGenerator instance;
    return instance;
}

} // namespace ws::copybook
