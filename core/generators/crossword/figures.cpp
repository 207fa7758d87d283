#include "core/generators/crossword/figures.h"

#include "core/page/text.h"

#include <algorithm>

namespace ws::crossword {

namespace {

/// For each cell, whether the sheet shows its letter.
std::vector<bool> givenCells(const Puzzle &puzzle, Given given)
{
    const QSize size = puzzle.size();
    std::vector<bool> isGiven(static_cast<size_t>(size.width()) * size.height());
    std::vector<bool> isTaken = isGiven;
    for (const CluedWord &word : puzzle.words) {
        for (int index = 0; index < std::ssize(word.letters); ++index) {
            const int cell = word.place.at(index).y() * size.width() + word.place.at(index).x();
            if ((given == Given::FirstLetters && index == 0)
                || (given == Given::Crossings && isTaken[cell]))
                isGiven[cell] = true;
            isTaken[cell] = true;
        }
    }
    return isGiven;
}

/// Hatches the gaps that words enclose, which would otherwise look like cells.
QPainterPath hatching(Letters cells, QSize size, double cellMm)
{
    const QRect grid({}, size);
    QList<QPoint> open;
    for (int column = 0; column < size.width(); ++column)
        open << QPoint(column, 0) << QPoint(column, grid.bottom());
    for (int row = 0; row < size.height(); ++row)
        open << QPoint(0, row) << QPoint(grid.right(), row);
    while (!open.isEmpty()) {
        const QPoint at = open.takeLast();
        if (!grid.contains(at) || cells[at.y() * size.width() + at.x()] != wordgrid::noCell)
            continue;
        cells[at.y() * size.width() + at.x()] = 0;
        open << at + QPoint(1, 0) << at - QPoint(1, 0) << at + QPoint(0, 1) << at - QPoint(0, 1);
    }

    QPainterPath path;
    for (int cell = 0; cell < std::ssize(cells); ++cell) {
        if (cells[cell] != wordgrid::noCell)
            continue;
        const QPointF corner = QPoint(cell % size.width(), cell / size.width());
        for (const double along : {0.125, 0.375, 0.625, 0.875}) {
            path.moveTo((corner + QPointF(along, 0)) * cellMm);
            path.lineTo((corner + QPointF(0, along)) * cellMm);
            path.moveTo((corner + QPointF(along, 1)) * cellMm);
            path.lineTo((corner + QPointF(1, along)) * cellMm);
        }
    }
    return path;
}

} // namespace

Drawing drawGrid(const Puzzle &puzzle, const Settings &settings, double cellMm)
{
    Drawing drawing;
    const Letters cells = puzzle.cells();
    const int columns = puzzle.size().width();
    const wordgrid::CellLines lines = wordgrid::cellLines(cells, columns, cellMm);
    drawing.stroke(hatching(cells, puzzle.size(), cellMm), {Ink::Rule, Hue::Grey}, {0.15});
    drawing.stroke(lines.between, Ink::Text, {0.25});
    drawing.stroke(lines.around, Ink::Text, {0.45, Dash::Solid, Cap::Square});

    const Font small{std::min(0.3 * cellMm, 3.6)};
    for (int last = 0; const CluedWord &word : puzzle.words) {
        const QPointF corner = QPointF(word.place.start) * cellMm;
        if (word.number != last)
            drawing.text(QString::number(word.number),
                         corner + QPointF(0.5, 0.4 + 0.75 * small.sizeMm), small);
        last = word.number;
    }

    // The letters stand low, clear of the numbers.
    const bool isChinese = wordgrid::isChinese(cells);
    const Font font{0.54 * cellMm};
    const double baseline = wordgrid::letterBaseline(0.5 * cellMm + 0.42 * small.sizeMm, font,
                                                     settings.letterCase, isChinese);
    const std::vector<bool> isGiven = givenCells(puzzle, settings.given);
    std::vector<bool> isWritten(cells.size());
    for (const CluedWord &word : puzzle.words) {
        drawing.setStep(word.number);
        for (int index = 0; index < std::ssize(word.letters); ++index) {
            const QPoint at = word.place.at(index);
            const int cell = at.y() * columns + at.x();
            if (!isWritten[cell]) {
                drawing.text(QString::fromUcs4(&cells[cell], 1),
                             {(at.x() + 0.5) * cellMm, at.y() * cellMm + baseline}, font,
                             isGiven[cell] ? Ink::Text : Ink::Working, Align::Centre,
                             isGiven[cell] ? Show::Both : Show::Key);
            }
            isWritten[cell] = true;
        }
    }
    return drawing;
}

} // namespace ws::crossword
