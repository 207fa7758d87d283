// 生字预习单: a table with a row for each character. Its facts stand above its stroke order.
#include "core/base/tr.h"
#include "core/generators/copybook/set/rows.h"
#include "core/page/layout.h"
#include "core/page/text.h"
#include "core/writing/cells/glyphs.h"
#include "core/writing/hanzi/reading_alone.h"

#include <algorithm>
#include <cmath>

namespace ws::copybook {
namespace {

constexpr double tableHeadMm = 7;
constexpr Font tableFont{3.6};
constexpr double pinyinColumnMm = 17;

struct Column
{
    Fact fact = Fact::Words;
    bool isSyllable = false; ///< 音节, the second column of Fact::Index.
    double widthMm = 0;
    double leftMm = 0;
};

struct Table
{
    double rowMm = 0;
    double cellMm = 0;
    int cells = 0;
    bool pinyinAbove = true; ///< In a low row it stands before the cells, so that they stay large.
    QList<Column> columns;

    double cellsLeftMm() const { return pinyinAbove ? 0 : pinyinColumnMm; }
    double factsLeftMm() const { return cellsLeftMm() + cells * cellMm; }
};

/// As much as fills whole pages, within what a hand needs and what looks well.
double previewRowMm(const Grid &grid, const Share &all)
{
    const double stackedMm = grid.cellMm() + grid.pinyinMm();
    const double leastMm =
        std::max({14.5, grid.cellMm() - 0.5, std::min(2 * grid.cellMm() - 15, stackedMm)});
    if (grid.room.mixed)
        return grid.room.tightened(std::max(stackedMm, leastMm), leastMm);
    const double pageMm = grid.room.area.height() - tableHeadMm - 4 * edgeMm;
    const double headsMm =
        all.headingsMm + (all.lessons - 1) * (lessonGapMm + tableHeadMm + 4 * edgeMm);
    const int pages =
        pagesFor(all.pieces, std::max(1, static_cast<int>(pageMm / (leastMm + 2 * edgeMm))));
    const double fillingMm = (pageMm - headsMm / pages) / pagesFor(all.pieces, pages) - 2 * edgeMm;
    return std::clamp(fillingMm, leastMm, std::max(leastMm, stackedMm + 7));
}

QList<Column> columnsOf(const Settings &settings, double leftMm, double widthMm)
{
    QList<Column> columns{{Fact::Index, false, 11},       {Fact::Index, true, 19},
                          {Fact::Radical, false, 13},     {Fact::Structure, false, 19},
                          {Fact::StrokeCount, false, 12}, {Fact::Words, false, 46}};
    columns.removeIf([&](const Column &column) { return !shows(settings, column.fact); });
    double wantedMm = 0;
    for (const Column &column : std::as_const(columns))
        wantedMm += column.widthMm;
    for (Column &column : columns) {
        column.widthMm *= widthMm / wantedMm;
        column.leftMm = std::exchange(leftMm, leftMm + column.widthMm);
    }
    return columns;
}

Table tableOf(const Grid &grid, const Share &all)
{
    Table table{previewRowMm(grid, all)};
    const double widthMm = grid.room.area.width() - 2 * edgeMm;
    const double stackedMm = grid.cellMm() + grid.pinyinMm();
    table.pinyinAbove = table.rowMm >= 0.9 * stackedMm;
    // A sliver between the cells and the row's frame would look like a thick line, so they meet.
    const double scale = table.rowMm / (table.pinyinAbove ? stackedMm : grid.cellMm());
    table.cellMm = grid.cellMm() * (scale < 1.15 ? scale : 1);
    if (table.pinyinAbove)
        table.cellMm = std::min(table.cellMm, table.rowMm - writing::pinyinLinesMm(table.cellMm));
    table.cells =
        std::clamp(static_cast<int>((0.38 * widthMm - table.cellsLeftMm()) / table.cellMm), 2, 4);
    table.columns = columnsOf(grid.settings, table.factsLeftMm(), widthMm - table.factsLeftMm());
    return table;
}

void writeInBox(Drawing &drawing, const QString &text, const QRectF &box, Font font,
                Look look = Look::Model)
{
    if (text.isEmpty())
        return;
    font = fittedFont(text, font, 0.88 * box.width());
    const bool isAnswer = look == Look::Answer;
    drawing.text(text, {box.center().x(), centredBaseline(box.center().y(), font)}, font,
                 isAnswer ? Ink::Working : Ink::Text, Align::Centre,
                 isAnswer ? Show::Key : Show::Both);
}

void ruleBox(Canvas &canvas, const QRectF &box, double widthMm = 0.2)
{
    canvas.drawing().rect(box, {Ink::Rule, canvas.grid().settings.colour}, {widthMm});
}

void drawTableHead(Canvas &canvas, const Table &table, QPointF at)
{
    const double widthMm = canvas.grid().room.area.width() - 2 * edgeMm;
    const QRectF whole(at, QSizeF(widthMm, tableHeadMm));
    QPainterPath ground;
    ground.addRect(whole);
    canvas.drawing().fill(ground, {Ink::Shade, canvas.grid().settings.colour});
    const auto label = [&](const QString &text, double leftMm, double rightMm) {
        const QRectF box(at.x() + leftMm, at.y(), rightMm - leftMm, tableHeadMm);
        ruleBox(canvas, box);
        writeInBox(canvas.drawing(), text, box, tableFont);
    };
    if (!table.pinyinAbove)
        label(labelOf(Fact::Pinyin), 0, pinyinColumnMm);
    label(Tr::tr("Read and write"), table.cellsLeftMm(), table.factsLeftMm());
    for (const Column &column : table.columns) {
        label(column.isSyllable ? Tr::tr("Syllable") : labelOf(column.fact), column.leftMm,
              column.leftMm + column.widthMm);
    }
    ruleBox(canvas, whole, writing::frameWidthMm);
}

Look givenOrAsked(const Settings &settings, Fact fact)
{
    return settings.given.contains(fact) ? Look::Model : Look::Answer;
}

/// The model with its pinyin, one copy to trace if there is room, and empty cells.
void drawCharacter(Canvas &canvas, const Table &table, const ReadSymbol &symbol, QPointF corner)
{
    const Grid &grid = canvas.grid();
    const Look pinyin = givenOrAsked(grid.settings, Fact::Pinyin);
    const double aboveMm = table.pinyinAbove ? grid.pinyinMm() : 0;
    const QPointF at =
        corner + QPointF(table.cellsLeftMm(), (table.rowMm - table.cellMm + aboveMm) / 2);
    canvas.cells(at, table.cells, table.pinyinAbove);
    canvas.character(at, symbol.han, Look::Model);
    if (table.cells > 3)
        canvas.character(at + QPointF(table.cellMm, 0), symbol.han, Look::Trace);
    if (table.pinyinAbove) {
        canvas.pinyin(at, symbol, pinyin);
        return;
    }
    const QRectF lines(corner.x(), corner.y() + (table.rowMm - grid.pinyinMm()) / 2, pinyinColumnMm,
                       grid.pinyinMm());
    const Hue hue = grid.settings.colour;
    writing::drawPinyinLines(canvas.drawing(), lines, hue);
    canvas.drawing().line(lines.bottomLeft(), lines.bottomRight(), {Ink::Rule, hue}, {0.2});
    canvas.pinyin({lines.center().x() - table.cellMm / 2, lines.bottom()}, symbol, pinyin);
}

QString answerIn(const Column &column, const ReadSymbol &symbol, const Notes &notes)
{
    switch (column.fact) {
    case Fact::Index:
        return column.isSyllable ? hanzi::listedSyllable(symbol).letters
                                 : hanzi::indexLetter(hanzi::listedSyllable(symbol));
    case Fact::Radical:
        return notes.radical;
    case Fact::Structure:
        return notes.structureText();
    case Fact::StrokeCount:
        return notes.strokeCount > 0 ? QString::number(notes.strokeCount) : QString();
    default:
        return notes.words.join(u'　');
    }
}

void drawSteps(Canvas &canvas, char32_t character, QRectF box)
{
    const QString label = labelOf(Fact::StrokeOrder);
    const double labelMm = std::min(textWidth(label, tableFont) + 3, box.width() / 4);
    ruleBox(canvas, box);
    writeInBox(canvas.drawing(), label, {box.topLeft(), QSizeF(labelMm, box.height())}, tableFont);
    box.adjust(labelMm, 0, -1, 0);

    const auto strokes = canvas.grid().models.strokes(character);
    const int count = static_cast<int>(strokes.size());
    const double stepMm = std::min({box.height(), 11.0, box.width() / std::max(count, 1)});
    const bool isGiven = givenOrAsked(canvas.grid().settings, Fact::StrokeOrder) == Look::Model;
    for (int step = 0; step < count; ++step) {
        canvas.inSquare({box.left() + step * stepMm, box.center().y() - stepMm / 2}, stepMm,
                        share(writing::stepDrawing(strokes, step + 1, Ink::Text)),
                        isGiven ? Show::Both : Show::Key);
    }
}

void drawPreviewRow(Canvas &canvas, const Table &table, const Piece &piece, QPointF at)
{
    const ReadSymbol &symbol = piece.cells.symbols.first();
    const double widthMm = canvas.grid().room.area.width() - 2 * edgeMm;
    drawCharacter(canvas, table, symbol, at);

    const bool hasSteps = shows(canvas.grid().settings, Fact::StrokeOrder);
    const double share = table.columns.isEmpty() ? 0 : 0.54;
    const double factsMm = hasSteps ? share * table.rowMm : table.rowMm;
    for (const Column &column : table.columns) {
        const QRectF box(at.x() + column.leftMm, at.y(), column.widthMm, factsMm);
        ruleBox(canvas, box);
        writeInBox(canvas.drawing(), answerIn(column, symbol, piece.notes.value_or(Notes())), box,
                   {std::min(0.6 * factsMm, 5.5)}, Look::Answer);
    }
    if (hasSteps) {
        drawSteps(canvas, symbol.han,
                  {at + QPointF(table.factsLeftMm(), factsMm), at + QPointF(widthMm, table.rowMm)});
    }
    ruleBox(canvas, {at, QSizeF(widthMm, table.rowMm)}, writing::frameWidthMm);
}

} // namespace

std::optional<Run> previewRows(const Pieces &characters, const Share &all, const Grid &given)
{
    constexpr double leastFactsMm = 55;
    const Table table = tableOf(given, all);
    if (given.room.area.width() - table.factsLeftMm() < leastFactsMm)
        return std::nullopt;
    const auto grid = given.withCells(table.cellMm);
    const auto rowFor = [&](const Piece &piece) {
        return grid->block(table.rowMm, [=](Canvas &canvas, double topMm) {
            drawPreviewRow(canvas, table, piece, {edgeMm, topMm});
        });
    };

    // The frames of two rows lie side by side, as a line heavier than the one inside a row.
    Run run{.filler = rowFor({{0, Word(1)}})};
    run.pageTop = grid->block(tableHeadMm, [=](Canvas &canvas, double topMm) {
        drawTableHead(canvas, table, {edgeMm, topMm});
    });
    for (int question = 0; question < characters.size(); ++question) {
        Block row = rowFor(characters[question]);
        row.drawAlone = [grid, table, piece = characters[question]] {
            Drawing drawing;
            Canvas canvas(drawing, *grid);
            drawTableHead(canvas, table, {edgeMm, 0});
            drawPreviewRow(canvas, table, piece, {edgeMm, tableHeadMm});
            return drawing;
        };
        append(run, question, {row});
    }
    return run;
}

} // namespace ws::copybook
