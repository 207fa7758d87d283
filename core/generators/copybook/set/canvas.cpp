#include "core/generators/copybook/set/canvas.h"

#include "core/page/text.h"
#include "core/writing/cells/glyphs.h"

namespace ws::copybook {
namespace {

/// How much of its cell a character keeps when marks squeeze in beside it.
constexpr double squeezedShare = 0.8;

Show showOf(Look look)
{
    return look == Look::Answer ? Show::Key : Show::Both;
}

/// The drawing that `known` remembers, or else a new one from `make`.
std::shared_ptr<const Drawing> shared(std::weak_ptr<const Drawing> &known, const auto &make)
{
    auto drawing = known.lock();
    if (!drawing)
        known = drawing = share(make());
    return drawing;
}

} // namespace

Packing stacked(double gapMm, double spreadMm)
{
    return {.rowGapMm = gapMm - 2 * edgeMm, .spreadMm = spreadMm};
}

void append(Run &run, int question, const QList<Block> &blocks)
{
    for (const Block &block : blocks)
        run.blocks.emplace_back(block).question = question;
}

std::shared_ptr<const Grid> Grid::withCells(double cellMm) const
{
    if (cellMm == settings.cellMm)
        return shared_from_this();
    Settings resized = settings;
    resized.cellMm = cellMm;
    return std::make_shared<const Grid>(resized, room, models);
}

Block Grid::block(double heightMm, std::function<void(Canvas &, double)> draw) const
{
    return {{room.area.width(), heightMm + 2 * edgeMm},
            [grid = shared_from_this(), draw = std::move(draw)](Drawing &drawing, double) {
                Canvas canvas(drawing, *grid);
                draw(canvas, edgeMm);
            }};
}

int Grid::columns() const
{
    constexpr double roundingMm = 1e-6;
    return static_cast<int>((room.area.width() + roundingMm) / cellMm());
}

QRectF Grid::withinEdges(QRectF box) const
{
    box.setLeft(std::max(box.left(), edgeMm));
    box.setRight(std::min(box.right(), room.area.width() - edgeMm));
    return box;
}

void Canvas::pinyinLines(QPointF at, qsizetype count)
{
    const QRectF box = m_grid.withinEdges(
        {at.x(), at.y() - m_grid.pinyinMm(), count * m_grid.cellMm(), m_grid.pinyinMm()});
    writing::drawPinyinLines(m_drawing, box, m_grid.settings.colour);
}

void Canvas::cells(QPointF at, qsizetype count, bool withPinyinLines)
{
    if (withPinyinLines)
        pinyinLines(at, count);
    const Settings &settings = m_grid.settings;
    const double size = settings.cellMm;
    const auto guides = shared(m_grid.shapes.guides, [&] {
        return writing::cellGuides(settings.ruling, size, settings.colour);
    });

    QPainterPath frame;
    frame.addRect(m_grid.withinEdges({at, QSizeF(count * size, size)}));
    for (qsizetype i = 0; i < count; ++i) {
        const QRectF cell = m_grid.withinEdges({at.x() + i * size, at.y(), size, size});
        m_drawing.place(guides, placement(cell.topLeft()).scale(cell.width() / size, 1));
        if (i > 0) {
            frame.moveTo(cell.topLeft());
            frame.lineTo(cell.bottomLeft());
        }
    }
    m_drawing.stroke(frame, {Ink::Rule, settings.colour}, {writing::frameWidthMm});
}

std::shared_ptr<const Drawing> Canvas::glyph(char32_t character, Look look)
{
    return shared(m_grid.shapes.glyphs[{character, look}], [&] {
        return characterDrawing(character, look, writing::characterShare * m_grid.cellMm(),
                                m_grid.settings, m_grid.models);
    });
}

void Canvas::inSquare(QPointF at, double sizeMm, std::shared_ptr<const Drawing> glyph, Show show)
{
    m_drawing.place(std::move(glyph), writing::inCell(at, sizeMm), show);
}

void Canvas::character(QPointF at, char32_t character, Look look)
{
    if (look != Look::Empty && character != 0)
        inSquare(at, m_grid.cellMm(), glyph(character, look), showOf(look));
}

void Canvas::pinyin(QPointF at, const ReadSymbol &symbol, Look look)
{
    const double roomMm = writing::pinyinRoomMm(m_grid.cellMm());
    const QPointF middle = at + QPointF(m_grid.cellMm() / 2, -m_grid.pinyinMm() / 2);
    const QString name = m_grid.models.nameOf(symbol.han);
    if (!name.isEmpty() && look == Look::Model) {
        const Font font = fittedFont(name, {0.6 * m_grid.pinyinMm(), FontRole::Chinese}, roomMm);
        m_drawing.text(name, {middle.x(), centredBaseline(middle.y(), font)}, font, Ink::Text,
                       Align::Centre);
    }
    if (look == Look::Empty || symbol.pinyin.isEmpty() || !name.isEmpty())
        return;

    const auto drawn = shared(m_grid.shapes.syllables[{symbol.pinyin, look}], [&] {
        return writing::syllableAboveCell(symbol.pinyin, m_grid.cellMm(),
                                          linePaint(look, m_grid.settings));
    });
    m_drawing.place(drawn, placement(at), showOf(look));
}

void Canvas::word(QPointF at, const Word &word, Look look, Look pinyinLook)
{
    for (const ReadSymbol &symbol : word) {
        // The mark inside a saying is never asked.
        if (symbol.han == 0 && look != Look::Empty)
            proseCell(at, {{}, {symbol.text}}, look == Look::Answer ? Look::Model : look);
        character(at, symbol.han, look);
        pinyin(at, symbol, pinyinLook);
        at.rx() += m_grid.cellMm();
    }
}

void Canvas::mark(const QRectF &slot, const QString &text, Look look)
{
    const double cell = m_grid.cellMm();
    const Paint paint = look == Look::Trace ? linePaint(look, m_grid.settings) : Ink::Text;
    const QPointF centre = slot.center();
    // Fonts leave a gap between the halves of these two marks, or set them on the baseline.
    if (text == u'—') {
        m_drawing.line({slot.left(), centre.y()}, {slot.right(), centre.y()}, paint, {cell / 30});
    } else if (text == u'…') {
        for (const int step : {-1, 0, 1})
            m_drawing.dot(centre + QPointF(step * slot.width() / 3, 0), cell / 25, paint);
    } else {
        const bool isLatin = text.front().isLetterOrNumber();
        Font font{0.72 * cell, isLatin ? FontRole::Text : FontRole::Chinese};
        const double baseline = centredBaseline(centre.y(), font);
        font.stretch =
            std::min(1.0, 0.85 * slot.width() / std::max(textInk(text, font).width(), 0.1));
        m_drawing.text(text, {centre.x() - textInk(text, font).center().x(), baseline}, font,
                       paint);
    }
}

void Canvas::proseCell(QPointF at, const ProseCell &cell, Look look)
{
    const double size = m_grid.cellMm();
    QRectF room(at, QSizeF(size, size));
    if (!cell.symbol.text.isEmpty()) {
        const double kept = cell.marks.isEmpty() ? size : squeezedShare * size;
        if (cell.symbol.han != 0)
            inSquare(at + QPointF(0, (size - kept) / 2), kept, glyph(cell.symbol.han, look));
        else
            mark({at, QSizeF(kept, size)}, cell.symbol.text, look);
        room.setLeft(at.x() + 0.93 * kept);
    } else if (cell.marks.size() == 1 && isOpeningMark(cell.marks.first())) {
        room.setLeft(room.center().x());
    } else if (cell.marks.size() == 1 && isClosingMark(cell.marks.first())) {
        room.setRight(room.center().x());
    }
    room.setWidth(room.width() / std::max<qsizetype>(1, cell.marks.size()));
    for (const QString &text : cell.marks) {
        mark(room, text, look);
        room.translate(room.width(), 0);
    }
}

void Canvas::proseLine(QPointF at, const ProseLine &line)
{
    for (const ProseCell &cell : line) {
        proseCell(at, cell, m_grid.copyLook());
        pinyin(at, cell.symbol, m_grid.settings.pinyin ? Look::Model : Look::Empty);
        at.rx() += m_grid.cellMm();
    }
}

void Canvas::uprightMark(QString text, Look look)
{
    constexpr QStringView quotes = u"“”‘’";
    constexpr QStringView corners = u"『』「」";
    const double size = m_grid.cellMm();
    if (QStringView(u"，。、").contains(text)) {
        mark({size / 2, -0.42 * size, size / 2, size}, text, look);
    } else if (QStringView(u"；：？！").contains(text)) {
        mark({size / 2, 0, size / 2, size}, text, look);
    } else {
        if (quotes.contains(text))
            text = corners[quotes.indexOf(text)];
        Drawing level;
        Canvas(level, m_grid).mark({0.02 * size, 0, 0.96 * size, size}, text, look);
        m_drawing.place(share(std::move(level)), placement({size, 0}).rotate(90));
    }
}

void Canvas::uprightCell(QPointF at, const ProseCell &cell, Look look)
{
    if (look == Look::Empty)
        return;
    if (!cell.symbol.text.isEmpty()) {
        proseCell(at, cell, look);
        return;
    }
    const double scale = 1.0 / std::max<qsizetype>(1, cell.marks.size());
    at.rx() += (1 - scale) * m_grid.cellMm();
    for (const QString &text : cell.marks) {
        Drawing alone;
        Canvas(alone, m_grid).uprightMark(text, look);
        m_drawing.place(share(std::move(alone)), placement(at, scale));
        at.ry() += scale * m_grid.cellMm();
    }
}

} // namespace ws::copybook
