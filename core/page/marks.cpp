#include "core/page/marks.h"

#include "core/base/overloaded.h"

namespace ws {

void forEachMark(const Drawing &drawing, Side side, const MarkVisitor &visitor,
                 const Placing &placing)
{
    const Show hidden = side == Side::Key ? Show::Sheet : Show::Key;
    const Overloaded visit{[&](const PathItem &path) {
                               if (visitor.path && !path.path.isEmpty())
                                   visitor.path(path, placing);
                           },
                           [&](const TextItem &text) {
                               if (visitor.text)
                                   visitor.text(text, placing);
                           },
                           [&](const GroupItem &group) {
                               // A transform also caches its type without a lock; the copy is this
                               // thread's own.
                               QTransform transform = group.transform;
                               transform *= placing.transform;
                               forEachMark(*group.drawing, side, visitor,
                                           {transform, placing.strokeScale * group.strokeScale});
                           }};
    for (const Item &item : drawing.items()) {
        if (item.show != hidden)
            std::visit(visit, item.shape);
    }
}

QList<QuestionTag> questionTags(const Drawing &drawing, const QTransform &transform)
{
    QList<QuestionTag> tags;
    for (const Item &item : drawing.items()) {
        const auto *group = std::get_if<GroupItem>(&item.shape);
        if (!group)
            continue;
        QTransform placed = group->transform;
        placed *= transform;
        if (group->tag)
            tags.emplaceBack(*group->tag).box = placed.mapRect(group->tag->box);
        else
            tags += questionTags(*group->drawing, placed);
    }
    return tags;
}

QPainterPath ownCopy(const QPainterPath &path)
{
    QPainterPath copy;
    copy.addPath(path);
    copy.setFillRule(path.fillRule());
    return copy;
}

} // namespace ws
