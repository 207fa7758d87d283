#include "core/generators/copybook/set/note_lines.h"

#include "core/base/tr.h"
#include "core/page/text.h"
#include "core/writing/hanzi/reading_alone.h"

#include <algorithm>
#include <cmath>

namespace ws::copybook {
namespace {

constexpr Font noteLabelFont{3.6};
constexpr Font noteFont{4.6, FontRole::Chinese};
constexpr double noteLineMm = 7;
constexpr double unsureNoteMm = 9;
constexpr double noteGapMm = 2.5;

/// A child in the second year writes a character about 11 mm square, and a word has up to three.
constexpr double handMm = 11;
constexpr double wordBlankMm = 3 * handMm;

/// A value after its label, if it is the first under that label. Without a value it is a blank.
struct Note
{
    QString label;
    QString value;
    bool isForPupil = false;
    double leftMm = 0;
    double widthMm = 0;

    double labelMm() const { return label.isEmpty() ? 0 : textWidth(label, noteLabelFont) + 0.5; }
};

using NoteLine = QList<Note>;

NoteLine notesFor(const Piece &piece, const Grid &grid)
{
    const Settings &settings = grid.settings;
    const ReadSymbol &symbol = piece.cells.symbols.first();
    const Notes notes = piece.notes.value_or(Notes());
    const bool isCharacter = grid.models.nameOf(symbol.han).isEmpty();
    NoteLine all;
    const auto add = [&](Fact fact, const QStringList &values) {
        for (qsizetype index = 0; index < values.size(); ++index)
            all.append({index == 0 ? Tr::tr("%1:").arg(labelOf(fact)) : QString(), values[index]});
    };
    const auto tell = [&](Fact fact, const QStringList &values) {
        if (isCharacter && shows(settings, fact))
            add(fact, values);
    };
    tell(Fact::Radical, {notes.radical});
    tell(Fact::Structure, {notes.structureText()});
    tell(Fact::Index, {hanzi::indexLetter(hanzi::listedSyllable(symbol))});
    if (settings.steps == Steps::Cells)
        tell(Fact::StrokeNames, strokeNamesOf(notes, grid.models.strokeCount(symbol.han)));

    const bool hasExamples = isCharacter && shows(settings, Fact::Words);
    const QStringList examples = hasExamples ? notes.words : QStringList();
    const bool hasBlanks = settings.wordBlanks || (hasExamples && examples.isEmpty());
    const qsizetype blanks = hasBlanks ? 2 : 0;
    add(Fact::Words, examples + QStringList(blanks, QString()));
    for (qsizetype index = all.size() - blanks; index < all.size(); ++index)
        all[index].isForPupil = true;
    return all;
}

double naturalWidthMm(const Note &note)
{
    if (note.isForPupil)
        return note.labelMm() + wordBlankMm;
    return note.labelMm() + (note.value.isEmpty() ? unsureNoteMm : textWidth(note.value, noteFont));
}

/// The blanks of a line share what is left of it.
void widenBlanks(NoteLine &line, double widthMm)
{
    const auto blanks = std::ranges::count_if(line, &Note::isForPupil);
    const double spareMm = widthMm - line.last().leftMm - line.last().widthMm;
    double shiftMm = 0;
    for (Note &note : line) {
        note.leftMm += shiftMm;
        const double moreMm = note.isForPupil ? spareMm / static_cast<double>(blanks) : 0;
        note.widthMm += moreMm;
        shiftMm += moreMm;
    }
}

/// What stands under one label starts a new line, rather than be parted.
QList<NoteLine> inLines(const NoteLine &notes, double widthMm)
{
    QList<NoteLine> lines;
    double rightMm = 0;
    for (qsizetype index = 0; index < notes.size(); ++index) {
        Note note = notes[index];
        note.widthMm = std::min(naturalWidthMm(note), widthMm);
        note.leftMm = rightMm + (note.label.isEmpty() ? 1 : 2) * noteGapMm;
        double neededMm = note.widthMm;
        for (qsizetype next = index + 1;
             !note.label.isEmpty() && next < notes.size() && notes[next].label.isEmpty(); ++next)
            neededMm += noteGapMm + naturalWidthMm(notes[next]);
        if (lines.isEmpty() || note.leftMm + neededMm > widthMm) {
            lines.emplaceBack();
            note.leftMm = 0;
        }
        rightMm = note.leftMm + note.widthMm;
        lines.last().append(note);
    }
    for (NoteLine &line : lines)
        widenBlanks(line, widthMm);
    return lines;
}

void drawNote(Drawing &drawing, const Note &note, QPointF start)
{
    // The label shrinks before the room to write in does.
    const double keptMm = note.isForPupil ? std::min(wordBlankMm, 0.8 * note.widthMm) : 2;
    const double labelMm = std::min(note.labelMm(), note.widthMm - keptMm);
    const QPointF at = start + QPointF(note.leftMm, 0);
    if (!note.label.isEmpty())
        drawing.text(note.label, at, fittedFont(note.label, noteLabelFont, labelMm));
    if (note.value.isEmpty()) {
        drawing.line(at + QPointF(labelMm, 1), at + QPointF(note.widthMm, 1), Ink::Text, {0.2});
    } else {
        drawing.text(note.value, at + QPointF(labelMm, 0),
                     fittedFont(note.value, noteFont, note.widthMm - labelMm));
    }
}

} // namespace

QStringList strokeNamesOf(const Notes &notes, int count)
{
    return notes.strokeNames.size() == count ? notes.strokeNames : QStringList(count, QString());
}

int cellsForBlanks(const Grid &grid)
{
    const Settings &settings = grid.settings;
    const int cells = static_cast<int>(std::ceil((wordBlankMm + 11) / grid.cellMm()));
    const bool isAlone = settings.wordBlanks && !settings.exampleWords && settings.facts.isEmpty();
    const bool hasRoom = settings.steps == Steps::Strip && grid.columns() >= 3 * cells
                         && grid.cellMm() + grid.pinyinMm() >= 2 * grid.room.tightened(handMm, 9);
    return isAlone && hasRoom ? cells : 0;
}

void drawBlanks(Drawing &drawing, const QRectF &box)
{
    const Note first{Tr::tr("%1:").arg(labelOf(Fact::Words)), {}, true, 1.5, box.width() - 2};
    const double indentMm = std::min(first.labelMm(), first.widthMm - wordBlankMm);
    drawNote(drawing, first, {box.left(), box.center().y() - 1});
    drawNote(drawing, {{}, {}, true, first.leftMm + indentMm, first.widthMm - indentMm},
             {box.left(), box.bottom() - 1});
}

QList<Block> noteLines(const Piece &piece, const Grid &grid)
{
    if (cellsForBlanks(grid) > 0)
        return {};
    QList<Block> blocks;
    for (const NoteLine &line : inLines(notesFor(piece, grid), grid.widthMm() - 4 * edgeMm)) {
        const bool isWrittenOn = std::ranges::any_of(line, &Note::isForPupil);
        const double heightMm = isWrittenOn ? grid.room.tightened(handMm, 9) : noteLineMm;
        blocks.append(grid.block(heightMm, [=](Canvas &canvas, double topMm) {
            const QPointF start(canvas.grid().leftMm() + 2 * edgeMm,
                                topMm + heightMm - (isWrittenOn ? 1 : 1.8));
            for (const Note &note : line)
                drawNote(canvas.drawing(), note, start);
        }));
    }
    return blocks;
}

} // namespace ws::copybook
