// Draws the things that a copybook's page is made of. Each shape is made once and then placed.
#pragma once

#include "core/generators/copybook/set/glyphs.h"
#include "core/generators/copybook/set/prose.h"
#include "core/generators/generator.h"
#include "core/writing/cells/pinyin_lines.h"

#include <map>
#include <tuple>

namespace ws::copybook {

/// Half of a frame's line lies outside the frame.
constexpr double edgeMm = writing::frameWidthMm / 2;

class Canvas;

/// Rows that are `gapMm` apart from line to line, and up to `spreadMm` more to fill a page.
Packing stacked(double gapMm, double spreadMm = 3);

/// Adds `blocks` to `run` as those of a question.
void append(Run &run, int question, const QList<Block> &blocks);

/// The shapes that blocks share, so that a file holds each once. A shape lives only as long as a
/// page that shows it: a long text has thousands.
struct Shapes
{
    std::weak_ptr<const Drawing> guides;
    std::map<std::tuple<char32_t, Look>, std::weak_ptr<const Drawing>> glyphs;
    std::map<std::tuple<QString, Look>, std::weak_ptr<const Drawing>> syllables;
};

/// The settings, and the measures that follow from them and the page. Its blocks keep it alive.
struct Grid : std::enable_shared_from_this<Grid>
{
    Grid(Settings drawn, const Room &given, Models source)
        : settings(std::move(drawn)), room(given), models(std::move(source))
    {
    }

    Settings settings;
    Room room;
    Models models;
    mutable Shapes shapes;

    std::shared_ptr<const Grid> withCells(double cellMm) const;

    /// Of the text of a passage or a poem.
    Look copyLook() const { return settings.copying == Copying::Copy ? Look::Model : Look::Trace; }

    /// As wide as the page, with room for the lines at `topMm` and `heightMm` below that.
    Block block(double heightMm, std::function<void(Canvas &canvas, double topMm)> draw) const;

    Packing cellRows() const { return stacked(room.tightened(2, 1)); }
    /// The gap is wide enough not to pass for a band.
    Packing fourLineRows() const { return stacked(0.75 * settings.bandMm); }

    double cellMm() const { return settings.cellMm; }
    int columns() const;
    double widthMm() const { return columns() * cellMm(); }
    double leftMm() const { return (room.area.width() - widthMm()) / 2; }

    /// `box`, drawn in just enough for its frame to stay on the page. Twelve cells of 15 mm take
    /// all of 180 mm, so their outer lines lie inside the outer cells.
    QRectF withinEdges(QRectF box) const;

    double pinyinMm() const { return writing::pinyinLinesMm(cellMm()); }
};

/// Each position is the top left corner of a cell. Its pinyin stands above that.
class Canvas
{
public:
    Canvas(Drawing &drawing, const Grid &grid) : m_grid(grid), m_drawing(drawing) {}

    const Grid &grid() const { return m_grid; }
    Drawing &drawing() { return m_drawing; }

    /// A row of empty cells, with or without four lines above.
    void cells(QPointF at, qsizetype count, bool withPinyinLines);
    void pinyinLines(QPointF at, qsizetype count);

    void character(QPointF at, char32_t character, Look look);
    /// A basic stroke or a radical has its name in place of pinyin.
    void pinyin(QPointF at, const ReadSymbol &symbol, Look look);
    /// Characters and their pinyin, from cell to cell.
    void word(QPointF at, const Word &word, Look look, Look pinyinLook);
    /// The cells of a passage or a poem, and their pinyin if the settings have it.
    void proseLine(QPointF at, const ProseLine &line);
    /// A cell of a column, in which stops stand at the top right and other marks lie on their side.
    void uprightCell(QPointF at, const ProseCell &cell, Look look);

    /// Places a drawing of hanzi::boxSize as a character in a square of `sizeMm`.
    void inSquare(QPointF at, double sizeMm, std::shared_ptr<const Drawing> glyph,
                  Show show = Show::Both);

private:
    std::shared_ptr<const Drawing> glyph(char32_t character, Look look);
    void proseCell(QPointF at, const ProseCell &cell, Look look);
    void uprightMark(QString text, Look look);
    void mark(const QRectF &slot, const QString &text, Look look);

    const Grid &m_grid;
    Drawing &m_drawing;
};

} // namespace ws::copybook
