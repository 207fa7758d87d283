#include "core/generators/wordsearch/view.h"

#include "core/base/tr.h"
#include "core/generators/naming.h"
#include "core/generators/wordsearch/figures.h"
#include "core/generators/wordsearch/message.h"
#include "core/lists/words/clue.h"
#include "core/page/text.h"

#include <utility>

namespace ws::wordsearch {

namespace {

constexpr double arrowPitchMm = 5.5;
/// "Fit on one page" leaves cells in which a child can still ring a word.
constexpr double tightCellMm = 6;
constexpr double largestCellMm = 24;

double smallestCell(bool largePrint)
{
    return largePrint ? wordgrid::largePrintMm / letterPerCell : 4.2;
}

QString instructionFor(Clues clues)
{
    if (clues == Clues::Meanings)
        return Tr::tr("Write the word for each clue, then find it and ring it.");
    if (clues == Clues::FirstLetters)
        return Tr::tr("Find the words that start like this, and ring them.");
    return Tr::tr("Find these words in the grid and ring them.");
}

/// `cat` gives `c __ __`, and 春天 gives 春 ＿.
QString firstLetterHint(const QString &term)
{
    QString hint;
    bool hasFirst = false;
    for (const char32_t c : term.toStdU32String()) {
        if (!QChar::isLetterOrNumber(c))
            hint += c == U' ' ? u"  "_s : QString::fromUcs4(&c, 1);
        else if (!std::exchange(hasFirst, true))
            hint += QString::fromUcs4(&c, 1);
        else
            hint += QChar::script(c) == QChar::Script_Han ? u"\u00a0＿"_s : u"\u00a0__"_s;
    }
    return hint;
}

QList<wordgrid::Clue> cluesFor(const Puzzle &puzzle, Clues kind, QStringList &warnings)
{
    QList<wordgrid::Clue> clues;
    QStringList meaningless;
    for (const HiddenWord &word : puzzle.words) {
        const lists::Entry &entry = word.entry;
        const QString meaning =
            kind == Clues::Meanings ? lists::clueOf(entry) : lists::withoutStars(entry.meaning);
        if (kind == Clues::FirstLetters)
            clues.append({firstLetterHint(entry.term), entry.term});
        else if (kind == Clues::Words || meaning.isEmpty())
            clues.append(wordgrid::Clue{entry.term});
        else if (kind == Clues::Meanings)
            clues.append({meaning, entry.term, true});
        else
            clues.append(wordgrid::Clue{entry.term + u"  "_s + meaning});
        if (kind == Clues::Meanings && meaning.isEmpty())
            meaningless.append(entry.term);
    }
    warnings += warningNaming(
        Tr::tr("These have no meaning in the list, so the word itself is the clue: %1"),
        meaningless);
    return clues;
}

} // namespace

QSize readableGrid(bool largePrint, QSizeF area)
{
    return wordgrid::largestGrid(smallestCell(largePrint), area);
}

wordgrid::PuzzleView viewOf(const Puzzle &puzzle, const Settings &settings, const Room &room,
                            QStringList &warnings)
{
    const auto arrows = [count = settings.directions](Drawing &drawing, QPointF left,
                                                      double widthMm) {
        drawArrows(drawing, count, left, widthMm / count);
    };
    wordgrid::PuzzleView view{
        .cells = puzzle.size,
        .sizes = {smallestCell(settings.largePrint), tightCellMm,
                  wordgrid::isChinese(puzzle.cells) ? 9.0 : 8.0, largestCellMm, largestCellMm},
        .drawGrid = [=](double cellMm) { return drawGrid(puzzle, settings, cellMm); },
        .instruction = instructionFor(settings.clues),
        .clues = {{{}, cluesFor(puzzle, settings.clues, warnings)}},
        .largePrint = settings.largePrint,
        .legend = {settings.directions * arrowPitchMm, arrows}};
    warnings += wordgrid::unprintableIn(view.clues);
    if (!puzzle.message.isEmpty()) {
        view.foot = messageBlanks(puzzle.message, settings.letterCase,
                                  {settings.largePrint ? 5.2 : 4.2}, room.area.width());
        warnings += missingCharacterWarnings(puzzle.message);
    }
    return view;
}

} // namespace ws::wordsearch
