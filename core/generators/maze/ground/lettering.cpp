#include "core/generators/maze/ground/lettering.h"

#include "core/base/characters.h"
#include "core/generators/maze/ground/grid.h"
#include "core/page/text.h"

#include <QPainterPathStroker>

#include <algorithm>
#include <cmath>
#include <utility>

namespace ws::maze {
namespace {

constexpr double em = 100;
constexpr double letterGap = 0.13 * em;
constexpr double wordGap = 0.35 * em;

struct Letter
{
    Silhouette shape;
    QRectF ink;
    bool startsWord = false;
    bool isHan = false;
};

/// Where each letter's origin goes.
struct Arrangement
{
    std::vector<QPointF> origins;
    QSizeF size;
};

/// Thickens a glyph to hold corridors. The denser it is, the less it can take before its strokes
/// run together.
Silhouette fattened(const QPainterPath &glyph)
{
    double area = 0;
    double perimeter = 0;
    for (const auto contours = glyph.toSubpathPolygons(); const QPolygonF &contour : contours) {
        for (qsizetype index = 0; index < contour.size(); ++index) {
            const QPointF from = contour[index];
            const QPointF to = contour[(index + 1) % contour.size()];
            area += (from.x() * to.y() - to.x() * from.y()) / 2;
            perimeter += length(to - from);
        }
    }
    area = std::abs(area);
    constexpr double densest = 0.38 * em * em;
    const double growth = std::clamp((densest - area) / perimeter, 0.002 * em, 0.025 * em);

    QPainterPathStroker stroker;
    stroker.setWidth(2 * growth);
    stroker.setJoinStyle(Qt::MiterJoin);
    stroker.setMiterLimit(1);
    // A long stroke's area is its width times half its perimeter.
    return {{glyph, stroker.createStroke(glyph)}, 2 * area / perimeter + 2 * growth};
}

std::vector<Letter> lettersOf(const QString &text)
{
    std::vector<Letter> letters;
    bool afterSpace = false;
    for (const QString &character : graphemesOf(text)) {
        const QPainterPath glyph = textOutline(character, {em, letteringFont});
        if (glyph.boundingRect().isEmpty()) {
            afterSpace = !letters.empty();
            continue;
        }
        const Silhouette shape = fattened(glyph);
        const bool isHan = hasHanzi(character);
        letters.push_back({shape, shape.bounds(), std::exchange(afterSpace, false), isHan});
    }
    return letters;
}

/// Sets centred lines of `perLine` letters, or of one word each if that is 0.
Arrangement arrange(const std::vector<Letter> &letters, size_t perLine)
{
    const auto startsLine = [&](size_t index) {
        return perLine == 0 ? letters[index].startsWord : index % perLine == 0;
    };
    Arrangement result{std::vector<QPointF>(letters.size()), {0, -letterGap}};
    for (size_t first = 0, end = 0; first < letters.size(); first = end) {
        QRectF line;
        do {
            const Letter &letter = letters[end];
            const double x = line.right() + (letter.startsWord ? wordGap : letterGap);
            result.origins[end] = {x - letter.ink.left(), 0};
            line |= letter.ink.translated(result.origins[end]);
            ++end;
        } while (end < letters.size() && !startsLine(end));

        const double top = result.size.height() + letterGap;
        for (size_t index = first; index < end; ++index)
            result.origins[index] += QPointF(-line.center().x(), top - line.top());
        result.size = {std::max(result.size.width(), line.width()), top + line.height()};
    }
    return result;
}

/// How well lines of this length read, to be weighed against the size that they allow.
double readability(const std::vector<Letter> &letters, size_t perLine)
{
    const bool even = perLine > 0 && letters.size() % perLine == 0;
    if (perLine == 0 || perLine == letters.size())
        return 1;
    if (even && std::ranges::all_of(letters, &Letter::isHan))
        return 0.9;
    return perLine == 1 ? 0.75 : 0.45;
}

} // namespace

Silhouette lettering(const QString &text, QSizeF box)
{
    const std::vector<Letter> letters = lettersOf(text);
    if (letters.empty())
        return {};

    Arrangement best;
    double bestScore = 0;
    for (size_t perLine = 0; perLine <= letters.size(); ++perLine) {
        Arrangement next = arrange(letters, perLine);
        const double scale =
            std::min(box.width() / next.size.width(), box.height() / next.size.height());
        if (const double score = scale * readability(letters, perLine); score > bestScore) {
            best = std::move(next);
            bestScore = score;
        }
    }

    Silhouette all{{}, em};
    for (size_t index = 0; index < letters.size(); ++index) {
        for (const QPainterPath &part : letters[index].shape.parts)
            all.parts.push_back(part.translated(best.origins[index]));
        all.limb = std::min(all.limb, letters[index].shape.limb);
    }
    return all;
}

} // namespace ws::maze
