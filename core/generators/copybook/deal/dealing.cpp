#include "core/generators/copybook/deal/dealing.h"

#include "core/base/tr.h"
#include "core/generators/copybook/warnings.h"

#include <QHash>

namespace ws::copybook {
namespace {

Pieces cellPieces(const QList<ReadSymbol> &symbols, const Settings &settings)
{
    const Mode mode = settings.mode;
    const auto cut = isSingly(mode) ? charactersOf : wordsOf;
    const bool skips = settings.skipRepeats && !isProse(mode);
    Pieces pieces;
    QHash<QString, qsizetype> firstWith;
    for (int place = 0;
         const Word &word : isProse(mode) ? splitParagraphs(symbols) : cut(symbols)) {
        const Excerpt excerpt{place++, word};
        const QString topic = topicOf(word);
        if (skips && firstWith.contains(topic)) {
            pieces[firstWith[topic]].unprinted.append(excerpt);
        } else {
            firstWith.insert(topic, pieces.size());
            pieces.append({excerpt});
        }
    }
    return pieces;
}

/// Twins stay in the text's order, so that two sheets alike on paper have the same questions.
Pieces shuffled(const Pieces &pieces, Seed seed)
{
    QStringList topics;
    QHash<QString, Pieces> twins;
    for (const Piece &piece : pieces) {
        topics.append(topicOf(piece.cells.symbols));
        twins[topics.last()].append(piece);
    }
    Random(seed).shuffle(topics);
    Pieces all;
    for (const QString &topic : std::as_const(topics))
        all.append(twins[topic].takeFirst());
    return all;
}

QStringList englishLines(const QList<ReadSymbol> &symbols, QStringList &warnings)
{
    QStringList lines = englishItems(symbols);
    QStringList chinese;
    for (const Word &word : wordsOf(symbols))
        chinese.append(spelling(word));
    if (lines.isEmpty() && !chinese.isEmpty()) {
        for (char16_t letter = u'A'; letter <= u'Z'; ++letter)
            lines.append(QString(QChar(letter)) + QChar(letter).toLower());
        warnings.append(
            Tr::tr("The text has no English letters or digits, so the alphabet is shown."));
    } else {
        warnOf(warnings, Tr::tr("Chinese does not go on four lines. Left out: %1"), chinese);
    }
    return lines;
}

Pieces letterPieces(const QList<ReadSymbol> &symbols, const Settings &settings,
                    QStringList &warnings)
{
    QStringList lines =
        settings.mode == Mode::Pinyin ? pinyinItems(symbols) : englishLines(symbols, warnings);
    if (settings.skipRepeats)
        lines.removeDuplicates();
    if (lines.isEmpty())
        return {};

    Pieces pieces;
    QHash<QString, qsizetype> lineWith;
    for (int place = 0; const QString &line : std::as_const(lines)) {
        lineWith.insert(line, place);
        pieces.append({{place++}, line});
    }
    // Each Chinese word goes with the line that spells it, or else with the first.
    for (int place = 0; const Word &word : dictionaryWordsOf(symbols))
        pieces[lineWith.value(pinyinOf(word))].unprinted.append({place++, word});
    return pieces;
}

/// The characters of `piece` that are among those `guessed` in a pupil's name.
QString doubtsOf(const Piece &piece, const QStringList &guessed)
{
    QString doubts;
    for (const ReadSymbol &symbol : charactersBehind({piece})) {
        if (symbol.reading.certainty == hanzi::Certainty::Chosen && guessed.contains(symbol.text))
            doubts += symbol.text;
    }
    return doubts;
}

} // namespace

Result<hanzi::ReadText> readTyped(const QString &text, const Settings &settings)
{
    if (text.size() > maxTextLength)
        return textTooLong();
    auto read = hanzi::readText(text, settings.toneChanges ? hanzi::Tones::Spoken
                                                           : hanzi::Tones::Dictionary);
    if (!read)
        return read;
    if (std::ranges::count_if(read->symbols, &ReadSymbol::han) > maxCharacters)
        return textTooLong();
    // These come again when the questions are set.
    for (const QString &warning : readingWarnings(read->symbols))
        read->warnings.removeAll(warning);
    return read;
}

Result<Dealt> dealText(const Settings &settings, const Request &request)
{
    if (settings.mode == Mode::Blank)
        return Dealt{.isPaper = true};
    const auto name = hanzi::readName(withPupilName(u"{name}"_s, request));
    if (!name)
        return name.error();
    const auto read = readTyped(withPupilName(settings.text, {.pupil = name->annotated}), settings);
    if (!read)
        return read.error();

    const QList<ReadSymbol> &symbols = read->symbols;
    const bool isPersonal = namesPupil(settings.text);
    Dealt dealt{.warnings = read->warnings};
    Pieces pieces;
    if (isLettering(settings.mode) || std::ranges::none_of(symbols, &ReadSymbol::han)) {
        // In a class of mixed names, that is just what is wanted.
        if (!isLettering(settings.mode) && !isPersonal) {
            dealt.warnings.append(
                Tr::tr("The text has no Chinese characters, so it is written on four lines."));
        }
        pieces = letterPieces(symbols, settings, dealt.warnings);
    } else {
        if (!isProse(settings.mode)) {
            warnOf(dealt.warnings, Tr::tr("Only Chinese characters go in the cells. Left out: %1"),
                   foreignSymbols(symbols));
        }
        pieces = cellPieces(symbols, settings);
        if (isQuiz(settings.mode) && settings.shuffle)
            pieces = shuffled(pieces, request.seed);
    }
    if (pieces.isEmpty())
        return badSetting(Tr::tr("Type or paste some characters or words in Text."));

    for (Piece &piece : pieces) {
        if (isPersonal)
            piece.doubts = doubtsOf(piece, name->guessed);
        dealt.questions.append(questionOf(piece, settings.mode));
    }
    return dealt;
}

Result<Question> anotherOfText(const Settings &settings, const QSet<QString> &taken,
                               const Request &request)
{
    const auto dealt = isQuiz(settings.mode) ? dealText(settings, request) : Dealt();
    if (!dealt)
        return dealt.error();
    // By spelling alone, or a reading that she has corrected would come back.
    const auto spellingIn = [](const QString &topic) { return topic.section(u' ', 0, 0); };
    QSet<QString> spellings;
    for (const QString &topic : taken)
        spellings.insert(spellingIn(topic));
    for (const Question &question : dealt->questions) {
        if (!spellings.contains(spellingIn(question.topic())))
            return question;
    }
    return badSetting(Tr::tr("A copybook prints your whole text, so there is nothing else to put "
                             "here. Use Edit or Remove."));
}

} // namespace ws::copybook
