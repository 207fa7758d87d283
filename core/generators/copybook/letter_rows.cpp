// Pinyin, English and digits on four lines.
#include "core/generators/copybook/rows.h"
#include "core/writing/lettering.h"

namespace ws::copybook {
namespace {

writing::Hand handOf(const Settings &settings)
{
    return {settings.bandMm,
            settings.mode == Mode::Pinyin ? writing::Alphabet::Pinyin : writing::Alphabet::English};
}

/// Arrows on the model show the way; on a trace they would crowd the pupil's pen.
writing::Pen penOf(Look look, const Settings &settings)
{
    if (look == Look::Model)
        return {Ink::Text, Dash::Solid, 0, settings.hints};
    const bool dots = settings.hints != writing::Hints::None;
    return {linePaint(look, settings), settings.letterLine, 0,
            dots ? writing::Hints::StartDots : writing::Hints::None};
}

double sideMarginMm(const Settings &settings)
{
    return 0.6 * settings.bandMm;
}

/// `pitchMm` is from the start of one copy of `text` to the next.
Row letterRow(const QString &text, const QList<Look> &looks, double pitchMm, const Grid &grid)
{
    const double band = grid.settings.bandMm;
    const double reach = writing::hintReach * band;
    return {3 * band + 2 * reach, [=](Canvas &canvas, double topMm) {
                const Settings &settings = canvas.grid().settings;
                const double widthMm = canvas.grid().area.width();
                canvas.drawing().place(writing::fourLines(widthMm, band, settings.colour),
                                       {0, topMm + reach});
                const writing::Hand hand = writing::condensed(text, handOf(settings),
                                                              widthMm - 2 * sideMarginMm(settings));
                QPointF at(sideMarginMm(settings), topMm + reach + 2 * band);
                for (const Look look : looks) {
                    if (look != Look::Empty)
                        writing::write(canvas.drawing(), text, at, hand, penOf(look, settings));
                    at.rx() += pitchMm;
                }
            }};
}

/// A line too long to have a model, a trace and room for the pupil's own in one row takes several.
QList<Row> rowsOfLine(const QString &text, double roomMm, const Grid &grid)
{
    const Settings &settings = grid.settings;
    const double gapMm = 1.5 * settings.bandMm;
    // Short items share one pitch, so that their copies stand in columns.
    const double widthMm = writing::letteringWidth(text, handOf(settings));
    const double step = 2 * settings.bandMm;
    const double pitchMm = std::max(2 * step, std::ceil((widthMm + gapMm) / step) * step);
    const int perRow = std::max(1, static_cast<int>((roomMm + gapMm) / pitchMm));

    // A word keeps room for one copy unaided, unless the teacher wants the whole row traced.
    const bool wholeRow = settings.traced >= 2 * perRow && perRow > 5;
    const int traces = std::min(settings.traced, std::max(1, wholeRow ? perRow - 1 : perRow / 2));
    QList<Look> looks(1 + traces, Look::Trace);
    looks.first() = Look::Model;
    if (perRow < 3)
        looks.append(Look::Empty);

    QList<Row> rows;
    for (qsizetype from = 0; from < looks.size(); from += perRow)
        rows.append(letterRow(text, looks.mid(from, perRow), pitchMm, grid));
    return rows;
}

} // namespace

Row emptyFourLineRow(const Grid &grid)
{
    return letterRow({}, {}, 0, grid);
}

Rows letterRows(const QStringList &items, int repeats, const Grid &grid)
{
    const double roomMm = grid.area.width() - 2 * sideMarginMm(grid.settings);
    Rows all{.gapMm = 1.5, .empty = emptyFourLineRow(grid)};
    for (const QString &item : items) {
        QList<Row> once;
        for (const QString &line : writing::wrapLettering(item, handOf(grid.settings), roomMm))
            once += rowsOfLine(line, roomMm, grid);
        for (int i = 0; i < repeats; ++i)
            all.rows += once;
    }
    return all;
}

} // namespace ws::copybook
