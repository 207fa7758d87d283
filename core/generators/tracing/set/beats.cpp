#include "core/generators/tracing/set/beats.h"

#include "core/writing/sketch.h"

#include <algorithm>
#include <numeric>

namespace ws::tracing {

using writing::Strokes;

namespace {

/// The sizes of successive beats, repeated along the row.
QList<double> rhythmOf(const Pattern &pattern, Variation variation)
{
    if (pattern.trait == Trait::Growing) {
        const int steps = variation.contrast().between(4, 6);
        const bool shrinksBack = variation.rhythm().between(0, 1) == 1;
        QList<double> sizes;
        for (int step = 0; step < steps; ++step)
            sizes.append(0.35 + 0.65 * step / (steps - 1));
        for (int step = steps - 2; shrinksBack && step > 0; --step)
            sizes.append(sizes.at(step));
        return sizes;
    }
    if (pattern.trait != Trait::None)
        return {1};
    const double small = variation.contrast().of(0.55, 0.7);
    const QList<QList<double>> rhythms{{1}, {1}, {1, small}, {1, small, small}, {1, 1, small}};
    return rhythms[variation.rhythm().between(0, 4)];
}

/// As many beats of `rhythm` as come nearest to `widthMm`, and at least one.
QList<double> sizesFilling(double widthMm, const QList<double> &rhythm,
                           const std::function<double(double size)> &beatWidth)
{
    QList<double> sizes;
    for (double used = 0;;) {
        const double size = rhythm[sizes.size() % rhythm.size()];
        if (!sizes.isEmpty() && used + beatWidth(size) / 2 > widthMm)
            return sizes;
        sizes.append(size);
        used += beatWidth(size);
    }
}

double totalWidth(const QList<double> &sizes, const std::function<double(double size)> &beatWidth)
{
    return std::accumulate(sizes.begin(), sizes.end(), 0.0,
                           [&](double sum, double size) { return sum + beatWidth(size); });
}

Beats lineBeats(const QRectF &box, double rowMm, const Pattern &pattern, Variation variation)
{
    const Strokes figure = pattern.figure(variation.shape());
    const double pace = rowMm * variation.pace().of(pattern.pace.least, pattern.pace.most);
    // A corridor's walls would close up in a narrower beat, so only its height varies.
    const auto beatWidth = [&](double size) {
        return pattern.form == Form::Corridor ? pace : pace * size;
    };
    const QList<double> sizes = sizesFilling(box.width(), rhythmOf(pattern, variation), beatWidth);
    const double fit = box.width() / totalWidth(sizes, beatWidth);

    // Each beat shrinks towards the height at which it meets its neighbours.
    const double joint = figure.first().elementAt(0).y;
    QPointF start(box.left(), box.bottom() + joint * box.height() / 100);
    Beats beats;
    for (const double size : sizes) {
        const double width = beatWidth(size) * fit;
        const double scaleY = size * box.height() / 100;
        beats.append(writing::mapped(
            figure, {width / 100, 0, 0, scaleY, start.x(), start.y() - joint * scaleY}));
        start.rx() += width;
    }
    return beats;
}

/// Marks keep their shape, so it is the gaps that give way to fill the row.
Beats markBeats(const QRectF &box, double rowMm, const Pattern &pattern, Variation variation)
{
    const Strokes figure = pattern.figure(variation.shape());
    const double scale = box.height() / 100;
    const double figureWidth = writing::boundsOf(figure).right() * scale;
    const double pace = rowMm * variation.pace().of(pattern.pace.least, pattern.pace.most);
    const auto beatWidth = [&](double size) { return figureWidth * size + pace; };
    QList<double> sizes = sizesFilling(box.width(), rhythmOf(pattern, variation), beatWidth);
    if (sizes.size() > 1 && totalWidth(sizes, beatWidth) > box.width())
        sizes.removeLast();
    const double gap = pace + (box.width() - totalWidth(sizes, beatWidth)) / sizes.size();

    Beats beats;
    double left = box.left() + gap / 2;
    for (const double size : sizes) {
        beats.append(writing::mapped(figure, placement({left, box.bottom()}, size * scale)));
        left += figureWidth * size + gap;
    }
    return beats;
}

Beats cellBeats(const QRectF &box, const Pattern &pattern, Variation variation)
{
    const Strokes figure = pattern.figure(variation.shape());
    const double cell = box.height();
    const double size = pattern.isWriting() ? cell : cell * variation.pace().of(0.66, 0.76);
    const double inset = (cell - size) / 2;
    Beats beats;
    for (int index = 0; index < qRound(box.width() / cell); ++index) {
        const QPointF corner(box.left() + index * cell + inset, box.bottom() - inset);
        beats.append(writing::mapped(figure, placement(corner, size / 100)));
    }
    return beats;
}

} // namespace

Beats beatsIn(const QRectF &box, double rowMm, const Pattern &pattern, Variation variation)
{
    if (pattern.form == Form::Cell)
        return cellBeats(box, pattern, variation);
    if (pattern.form == Form::Marks)
        return markBeats(box, rowMm, pattern, variation);
    return lineBeats(box, rowMm, pattern, variation);
}

QPainterPath joined(const Beats &beats)
{
    QPainterPath line = beats.first().first();
    for (const Strokes &beat : beats.sliced(1))
        line.connectPath(beat.first());
    return line;
}

} // namespace ws::tracing
