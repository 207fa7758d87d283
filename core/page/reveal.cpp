#include "core/page/reveal.h"

#include "core/page/marks.h"
#include "core/page/text.h"

namespace ws {

namespace {

/// When an item of the key comes, or one of the sheet alone goes.
Reveal revealOf(const Item &item)
{
    return item.step > 0 ? item.step : allRevealed;
}

} // namespace

std::set<Reveal> revealsOf(const Drawing &drawing)
{
    std::set<Reveal> reveals;
    for (const Item &item : drawing.items()) {
        if (item.show == Show::Key)
            reveals.insert(revealOf(item));
        else if (const auto *group = std::get_if<GroupItem>(&item.shape))
            reveals.merge(revealsOf(*group->drawing));
    }
    return reveals;
}

Drawing revealed(const Drawing &drawing, Reveal reveal)
{
    Drawing seen;
    for (Item item : drawing.items()) {
        if (item.show == (reveal >= revealOf(item) ? Show::Sheet : Show::Key))
            continue;
        if (auto *group = std::get_if<GroupItem>(&item.shape))
            group->drawing =
                share(revealed(*group->drawing, item.show == Show::Key ? allRevealed : reveal));
        item.show = Show::Both;
        seen.add(std::move(item));
    }
    return seen;
}

QRectF inkBox(const Drawing &drawing)
{
    QRectF box;
    const MarkVisitor visitor{[&](const PathItem &item, const Placing &at) {
                                  // A level line has no height of its own, and would be passed
                                  // over.
                                  const double half = item.stroke ? item.stroke->widthMm / 2 : 0;
                                  box |= at.transform.mapRect(ownCopy(item.path).boundingRect())
                                             .adjusted(-half, -half, half, half);
                              },
                              [&](const TextItem &item, const Placing &at) {
                                  box |= at.transform.mapRect(
                                      textInk(item.text, item.font).translated(item.origin));
                              }};
    for (const Side side : {Side::Sheet, Side::Key})
        forEachMark(drawing, side, visitor);
    return box;
}

} // namespace ws
