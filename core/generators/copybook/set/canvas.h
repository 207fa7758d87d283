// Draws the things that a copybook's page is made of. Each shape is made once and then placed.
#pragma once

#include "core/generators/copybook/set/glyphs.h"
#include "core/generators/copybook/set/prose.h"

#include <map>
#include <tuple>

namespace ws::copybook {

/// Half of a frame's line lies outside the frame.
constexpr double edgeMm = writing::frameWidthMm / 2;

/// The settings, and the measures that follow from them and the page.
struct Grid
{
    Settings settings;
    QSizeF area;
    const hanzi::StrokeData *strokes = nullptr;

    double cellMm() const { return settings.cellMm; }
    int columns() const;
    double widthMm() const { return columns() * cellMm(); }
    double leftMm() const { return (area.width() - widthMm()) / 2; }

    /// `box`, drawn in just enough for its frame to stay on the page. Twelve cells of 15 mm take
    /// all of 180 mm, so their outer lines lie inside the outer cells.
    QRectF withinEdges(QRectF box) const;

    /// The height of the four lines above a cell: 8 mm for 15 mm.
    double pinyinMm() const { return std::clamp(cellMm() * 8 / 15, 4.5, 15.0); }
};

/// Each position is the top left corner of a cell. Its pinyin stands above that.
class Canvas
{
public:
    explicit Canvas(const Grid &grid) : m_grid(grid) {}

    const Grid &grid() const { return m_grid; }
    Drawing &drawing() { return m_drawing; }

    /// A row of empty cells, with or without four lines above.
    void cells(QPointF at, qsizetype count, bool withPinyinLines);
    void pinyinLines(QPointF at, qsizetype count);

    void character(QPointF at, char32_t character, Look look);
    /// A basic stroke has its name in place of pinyin.
    void pinyin(QPointF at, const ReadSymbol &symbol, Look look);
    /// Characters and their pinyin, from cell to cell.
    void word(QPointF at, const Word &word, Look look, Look pinyinLook);
    void proseCell(QPointF at, const ProseCell &cell, Look look);

    /// Places a drawing of hanzi::boxSize as a character in a square of `sizeMm`.
    void inSquare(QPointF at, double sizeMm, std::shared_ptr<const Drawing> glyph,
                  Show show = Show::Both);

private:
    std::shared_ptr<const Drawing> glyph(char32_t character, Look look);
    void mark(const QRectF &slot, const QString &text, Look look);

    const Grid &m_grid;
    Drawing m_drawing;
    std::shared_ptr<const Drawing> m_guides;
    std::map<std::tuple<char32_t, Look>, std::shared_ptr<const Drawing>> m_glyphs;
    std::map<std::tuple<QString, Look>, std::shared_ptr<const Drawing>> m_syllables;
};

} // namespace ws::copybook
