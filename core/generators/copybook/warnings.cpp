#include "core/generators/copybook/warnings.h"

#include "core/base/characters.h"
#include "core/base/literals.h"
#include "core/base/tr.h"
#include "core/generators/naming.h"
#include "core/page/text.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace ws::copybook {
namespace {

bool printsPinyin(const Settings &settings)
{
    const Mode mode = settings.mode;
    return hasPinyinLines(settings) || mode == Mode::Pinyin || mode == Mode::Reading
           || shows(settings, Fact::Index);
}

QStringList cellWarnings(const Pieces &pieces, const Settings &settings, const Models &models)
{
    QString fromFont;
    QStringList unread;
    QString others;
    for (const Piece &piece : pieces) {
        others += piece.signature;
        if (piece.notes)
            others += piece.notes->radical + piece.notes->words.join(QString())
                      + piece.notes->strokeNames.join(QString());
        for (const ReadSymbol &symbol : piece.cells.symbols) {
            if (symbol.han == 0 || settings.mode == Mode::Reading)
                others += symbol.text;
            else if (models.strokeCount(symbol.han) == 0 && !models.isFromOwnFont(symbol.han))
                fromFont += symbol.text;
            if (symbol.han != 0 && symbol.reading.syllable.letters.isEmpty()
                && models.nameOf(symbol.han).isEmpty())
                unread.append(symbol.text);
        }
    }
    const QStringList missing = missingCharacters(fromFont, FontRole::Model);
    QStringList drawn = codePointsOf(fromFont);
    drawn.removeIf([&](const QString &character) { return missing.contains(character); });

    QStringList warnings;
    warnings += warningNaming(
        Tr::tr("There is no stroke data for these characters, so they come from a font and "
               "have no stroke order. Check their shapes: %1"),
        drawn);
    warnings += missingCharacterWarnings(fromFont, FontRole::Model);
    if (printsPinyin(settings))
        warnings +=
            warningNaming(Tr::tr("No pinyin is known for: %1. Type it like 长(zhang3)."), unread);
    return warnings + missingCharacterWarnings(others, FontRole::Chinese);
}

QStringList noteWarnings(const Pieces &pieces, const Settings &settings, const Models &models)
{
    QStringList warnings;
    const auto check = [&](Fact fact, const QString &message, const auto &isUnsure) {
        QStringList characters;
        for (const Piece &piece : pieces) {
            const ReadSymbol &symbol = piece.cells.symbols.first();
            if (piece.notes && models.nameOf(symbol.han).isEmpty() && isUnsure(*piece.notes))
                characters.append(symbol.text);
        }
        if (shows(settings, fact))
            warnings += warningNaming(message, characters);
    };
    check(Fact::Radical,
          Tr::tr("The radical is not certain, and is left blank. Edit can fill it in: %1"),
          [](const Notes &notes) { return notes.radical.isEmpty(); });
    check(Fact::Structure,
          Tr::tr("The structure is not certain, and is left blank. Edit can fill it in: %1"),
          [](const Notes &notes) { return !notes.structure; });
    check(Fact::StrokeCount, Tr::tr("The number of strokes is not known, and is left blank: %1"),
          [](const Notes &notes) { return notes.strokeCount == 0; });
    check(Fact::StrokeNames,
          Tr::tr("A stroke's name is not certain, and is left blank. Edit can fill it in: %1"),
          [](const Notes &notes) {
              return notes.strokeNames.isEmpty() || notes.strokeNames.contains(QString());
          });
    check(Fact::Words, Tr::tr("No words for children are known. Edit can fill them in: %1"),
          [](const Notes &notes) { return notes.words.isEmpty(); });
    return warnings;
}

/// Pinyin alone cannot tell a pupil whether 他 or 她 is wanted.
QStringList homophones(const Pieces &pieces)
{
    QHash<QString, QString> firstWith;
    QStringList pairs;
    for (const Piece &piece : pieces) {
        const Word &word = piece.cells.symbols;
        const QString first = firstWith.value(pinyinOf(word), spelling(word));
        firstWith.insert(pinyinOf(word), first);
        if (first != spelling(word))
            pairs.append(first + u'/' + spelling(word));
    }
    return pairs;
}

/// Punctuation parts the words, so a heading or half a saying would be asked as one.
QStringList clauses(const Pieces &pieces, const QString &text)
{
    static const QRegularExpression clause(uR"((\p{Lo}{5,})[，。：！？])"_s);
    QSet<QString> asked;
    for (const Piece &piece : pieces)
        asked.insert(spelling(piece.cells.symbols));
    QStringList found;
    for (const QRegularExpressionMatch &match : clause.globalMatch(text)) {
        if (asked.contains(match.captured(1)))
            found.append(match.captured(1));
    }
    return found;
}

} // namespace

QStringList readingWarnings(const QList<ReadSymbol> &symbols)
{
    QStringList chosen;
    for (const ReadSymbol &symbol : symbols) {
        if (symbol.reading.certainty == hanzi::Certainty::Chosen)
            chosen << hanzi::writeAnnotated({{symbol.text, symbol.han, symbol.reading.syllable}});
    }
    if (chosen.isEmpty())
        return {};
    chosen.removeDuplicates();
    const auto read = hanzi::readText(chosen.join(u' '));
    return read ? read->warnings : QStringList(read.error().message);
}

QStringList warningsOf(Pieces pieces, const Settings &settings, const Models &models)
{
    // In the order of the text, so that the shuffled sheets of a class share their warnings.
    std::ranges::stable_sort(pieces, {}, [](const Piece &piece) { return piece.cells.place; });
    QString doubts;
    QString letters;
    QStringList headings;
    for (const Piece &piece : std::as_const(pieces)) {
        doubts += piece.doubts;
        letters += piece.letters + u' ';
        headings.append(piece.heading);
    }
    headings.removeDuplicates();

    QStringList warnings = readingWarnings(charactersBehind(pieces));
    if (printsPinyin(settings)) {
        warnings +=
            warningNaming(Tr::tr("Check the pinyin of these characters in pupils' names: %1"),
                          codePointsOf(doubts));
    }
    warnings += isLettering(settings.mode) ? missingCharacterWarnings(letters)
                                           : cellWarnings(pieces, settings, models);
    if (hasNotes(settings.mode))
        warnings += noteWarnings(pieces, settings, models);
    warnings +=
        models.fontWarnings() + missingCharacterWarnings(headings.join(u' '), FontRole::Bold);
    if (settings.mode == Mode::WriteWords) {
        warnings += warningNaming(Tr::tr("Pupils cannot tell these apart by their pinyin: %1"),
                                  homophones(pieces));
        warnings +=
            warningNaming(Tr::tr("These look like parts of sentences, but are asked as words: %1"),
                          clauses(pieces, settings.text));
    }
    return warnings;
}

} // namespace ws::copybook
