// Walking the visible items of a drawing.
#pragma once

#include "core/page/page.h"

#include <functional>

namespace ws {

/// Where the groups around an item have put it.
struct Placing
{
    QTransform transform;
    double strokeScale = 1;
};

struct MarkVisitor
{
    std::function<void(const PathItem &, const Placing &)> path;
    std::function<void(const TextItem &, const Placing &)> text;
};

void forEachMark(const Drawing &drawing, Side side, const MarkVisitor &visitor,
                 const Placing &placing = {});

/// The questions in a drawing, in painting order, with their boxes in its coordinates. One that
/// takes several rows comes once for each.
QList<QuestionTag> questionTags(const Drawing &drawing, const QTransform &transform = {});

/// A path caches its bounds and outline in shared data without a lock, so one that another thread
/// may hold is copied before it is measured or painted.
QPainterPath ownCopy(const QPainterPath &path);

} // namespace ws
