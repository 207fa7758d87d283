#include "tests/support/extent.h"

#include "core/page/marks.h"
#include "core/page/text.h"

namespace ws::test {

QRectF inkExtent(const Drawing &drawing, Side side)
{
    QRectF extent;
    const auto addPath = [&](const PathItem &item, const Placing &placing) {
        QRectF box = placing.transform.map(item.path).boundingRect();
        if (item.stroke) {
            const double half = item.stroke->widthMm * placing.strokeScale / 2;
            // A level line with flat ends stops at its end points.
            const double ends = item.stroke->cap == Cap::Flat && box.height() == 0 ? 0 : half;
            box.adjust(-ends, -half, ends, half);
        }
        extent |= box;
    };
    const auto addText = [&](const TextItem &item, const Placing &placing) {
        extent |= placing.transform.mapRect(textInk(item.text, item.font).translated(item.origin));
    };
    forEachMark(drawing, side, {addPath, addText});
    return extent;
}

} // namespace ws::test
