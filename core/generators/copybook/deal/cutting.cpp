#include "core/generators/copybook/deal/cutting.h"

#include "core/base/tr.h"
#include "core/generators/copybook/deal/sayings.h"
#include "core/generators/copybook/deal/word_making.h"
#include "core/generators/copybook/deal/works.h"
#include "core/generators/generator.h"
#include "core/generators/naming.h"

#include <QHash>

namespace ws::copybook {
namespace {

QList<Word> wholeWorksOf(const QList<ReadSymbol> &symbols)
{
    const QList<Word> lines = splitParagraphs(symbols);
    QList<Word> all;
    for (const Work &work : worksOf(lines)) {
        Word &text = all.emplaceBack();
        for (const Word &line : lines.sliced(work.first, work.count))
            text += line;
    }
    return all;
}

Pieces piecesInCells(const QList<ReadSymbol> &symbols, const Settings &settings)
{
    if (makesWords(settings))
        return charactersWithTypedWords(symbols, settings.mode);
    Pieces pieces;
    for (const Word &part : partsFor(symbols, settings.mode))
        pieces.append(Piece{{0, part}});
    return pieces;
}

QList<Pieces> cellPieces(const Lessons &lessons, const Settings &settings)
{
    const bool skips = settings.skipRepeats && !isProse(settings.mode);
    QList<Pieces> all;
    QHash<QString, std::pair<qsizetype, qsizetype>> firstWith;
    for (int place = 0; const Lesson &lesson : lessons) {
        Pieces &pieces = all.emplaceBack();
        for (Piece &piece : piecesInCells(lesson.symbols, settings)) {
            piece.cells.place = place++;
            const QString topic = topicOf(piece.cells.symbols);
            if (skips && firstWith.contains(topic)) {
                Piece &first = all[firstWith[topic].first][firstWith[topic].second];
                first.unprinted.append(piece.cells);
                first.notes = first.notes ? first.notes : piece.notes;
            } else {
                firstWith.insert(topic, {all.size() - 1, pieces.size()});
                pieces.append(piece);
            }
        }
    }
    return all;
}

QList<QStringList> englishLines(const Lessons &lessons, const QList<ReadSymbol> &whole,
                                QStringList &warnings)
{
    QList<QStringList> lines;
    for (const Lesson &lesson : lessons)
        lines.append(englishItems(lesson.symbols));
    QStringList chinese;
    for (const Word &word : wordsOf(whole))
        chinese.append(spelling(word));
    if (std::ranges::all_of(lines, &QStringList::isEmpty) && !chinese.isEmpty()) {
        for (char16_t letter = u'A'; letter <= u'Z'; ++letter)
            lines.first().append(QString(QChar(letter)) + QChar(letter).toLower());
        warnings.append(
            Tr::tr("The text has no English letters or digits, so the alphabet is shown."));
    } else {
        warnings +=
            warningNaming(Tr::tr("Chinese does not go on four lines. Left out: %1"), chinese);
    }
    return lines;
}

QList<Pieces> letterPieces(const Lessons &lessons, const QList<ReadSymbol> &whole,
                           const Settings &settings, QStringList &warnings)
{
    QList<QStringList> lines;
    if (settings.mode == Mode::Pinyin) {
        for (const Lesson &lesson : lessons)
            lines.append(pinyinItems(lesson.symbols));
    } else {
        lines = englishLines(lessons, whole, warnings);
    }

    QList<Pieces> all;
    QHash<QString, std::pair<qsizetype, qsizetype>> lineWith;
    for (int place = 0; const QStringList &ofLesson : std::as_const(lines)) {
        Pieces &pieces = all.emplaceBack();
        for (const QString &line : ofLesson) {
            if (settings.skipRepeats && lineWith.contains(line))
                continue;
            lineWith.insert(line, {all.size() - 1, pieces.size()});
            pieces.append({{place++}, line});
        }
    }
    const qsizetype first = std::ranges::find_if_not(all, &Pieces::isEmpty) - all.begin();
    // Each Chinese word goes with the line that spells it, or else with the first.
    for (int place = 0;
         const Word &word : lineWith.isEmpty() ? QList<Word>() : dictionaryWordsOf(whole)) {
        const auto [lesson, line] = lineWith.value(pinyinOf(word), {first, 0});
        all[lesson][line].unprinted.append({place++, word});
    }
    return all;
}

} // namespace

QList<Word> partsFor(const QList<ReadSymbol> &symbols, Mode mode)
{
    if (isProse(mode))
        return mode == Mode::Display ? wholeWorksOf(symbols) : splitParagraphs(symbols);
    return isSingly(mode) ? charactersOf(symbols) : wordsAndSayingsOf(symbols);
}

QList<Pieces> cutLessons(const Lessons &lessons, const Settings &settings, QStringList &warnings)
{
    QList<ReadSymbol> whole;
    for (const Lesson &lesson : lessons)
        whole << lesson.symbols << ReadSymbol{u"\n"_s};

    QList<Pieces> all;
    if (isLettering(settings.mode) || std::ranges::none_of(whole, &ReadSymbol::han)) {
        // In a class of mixed names, that is just what is wanted.
        if (!isLettering(settings.mode) && !namesPupil(settings.text)) {
            warnings.append(
                Tr::tr("The text has no Chinese characters, so it is written on four lines."));
        }
        all = letterPieces(lessons, whole, settings, warnings);
    } else {
        if (!isProse(settings.mode)) {
            warnings +=
                warningNaming(Tr::tr("Only Chinese characters go in the cells. Left out: %1"),
                              foreignSymbols(whole));
        }
        all = cellPieces(lessons, settings);
    }

    QStringList bare;
    for (qsizetype index = 0; index < all.size(); ++index) {
        const QString &heading = lessons[index].heading;
        for (Piece &piece : all[index])
            piece.heading = heading;
        if (all[index].isEmpty() && !heading.isEmpty())
            bare.append(heading);
    }
    warnings += warningNaming(
        Tr::tr("These headings have nothing to write under them, and are left out: %1"), bare);
    all.removeIf([](const Pieces &pieces) { return pieces.isEmpty(); });
    return all;
}

} // namespace ws::copybook
