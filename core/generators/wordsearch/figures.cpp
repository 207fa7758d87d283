#include "core/generators/wordsearch/figures.h"

#include "core/page/text.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ws::wordsearch {

namespace {

double degreesOf(int direction)
{
    return std::atan2(steps[direction].rows, steps[direction].columns) * 180 / std::numbers::pi;
}

QPainterPath ringAround(const Span &span, double cellMm, double radiusMm)
{
    const Step step = steps[span.direction];
    const double length = std::hypot(step.rows, step.columns) * (span.length - 1) * cellMm;
    QPainterPath ring;
    ring.addRoundedRect(-radiusMm, -radiusMm, length + 2 * radiusMm, 2 * radiusMm, radiusMm,
                        radiusMm);
    QTransform transform;
    transform.translate((span.column + 0.5) * cellMm, (span.row + 0.5) * cellMm);
    return transform.rotate(degreesOf(span.direction)).map(ring);
}

} // namespace

bool isChinesePuzzle(const Puzzle &puzzle)
{
    const auto isHan = [](char32_t c) { return QChar::script(c) == QChar::Script_Han; };
    return std::ranges::count_if(puzzle.cells, isHan) * 2 > std::ssize(puzzle.cells);
}

Drawing drawGrid(const Puzzle &puzzle, const Settings &settings, double cellMm)
{
    Drawing drawing;
    const double side = cellMm * puzzle.size;
    QPainterPath frame;
    if (settings.lines) {
        frame.addRect(0, 0, side, side);
        for (int i = 1; i < puzzle.size; ++i) {
            drawing.line({i * cellMm, 0}, {i * cellMm, side}, {Ink::Guide, Hue::Grey}, {0.2});
            drawing.line({0, i * cellMm}, {side, i * cellMm}, {Ink::Guide, Hue::Grey}, {0.2});
        }
    } else {
        const double pad = frameMm - 0.3;
        frame.addRoundedRect(-pad, -pad, side + 2 * pad, side + 2 * pad, 3, 3);
    }
    drawing.stroke(frame, Ink::Text, {0.5});

    const bool isChinese = isChinesePuzzle(puzzle);
    std::vector<bool> isInWord(puzzle.cells.size());
    for (const HiddenWord &word : puzzle.words) {
        for (int i = 0; i < word.span.length; ++i)
            isInWord[word.span.rowAt(i) * puzzle.size + word.span.columnAt(i)] = true;
        drawing.stroke(ringAround(word.span, cellMm, (isChinese ? 0.43 : 0.38) * cellMm),
                       Ink::Working, {std::clamp(cellMm * 0.04, 0.25, 0.5)}, Show::Key);
    }

    const Font font{letterPerCell * cellMm, settings.largePrint ? FontRole::Bold : FontRole::Text};
    // Small letters look centred on the middle of an x, not of a capital.
    const bool isSmall = settings.letterCase == Case::Lower && !isChinese;
    const double baseline = centredBaseline(cellMm / 2, font) - (isSmall ? 0.08 * font.sizeMm : 0);
    for (int cell = 0; cell < std::ssize(puzzle.cells); ++cell) {
        const int row = cell / puzzle.size;
        drawing.text(QString::fromUcs4(&puzzle.cells[cell], 1),
                     {(cell % puzzle.size + 0.5) * cellMm, row * cellMm + baseline}, font,
                     Ink::Text, Align::Centre,
                     settings.keyFiller || isInWord[cell] ? Show::Both : Show::Sheet);
    }
    return drawing;
}

QPainterPath arrow(QPointF centre, int direction, double fromMm, double toMm)
{
    const double head = (toMm - fromMm) * 0.28;
    QPainterPath path({fromMm, 0});
    path.lineTo(toMm, 0);
    path.moveTo(toMm - head, -0.7 * head);
    path.lineTo(toMm, 0);
    path.lineTo(toMm - head, 0.7 * head);
    return QTransform::fromTranslate(centre.x(), centre.y()).rotate(degreesOf(direction)).map(path);
}

void drawArrows(Drawing &drawing, int directions, QPointF left, double pitchMm)
{
    for (int direction = 0; direction < directions; ++direction) {
        const QPointF centre = left + QPointF((direction + 0.5) * pitchMm, 0);
        drawing.stroke(arrow(centre, direction, -0.35 * pitchMm, 0.35 * pitchMm), Ink::Text,
                       {0.3, Dash::Solid, Cap::Round});
    }
}

} // namespace ws::wordsearch
