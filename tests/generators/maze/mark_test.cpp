// Entrance and exit marks, with random settings on random pages.
#include "tests/generators/maze/mazes.h"
#include "tests/support/test.h"

#include <algorithm>

namespace ws::test {
namespace {

/// A point on one of the lines of a drawing.
struct InkPoint
{
    QPointF at;
    double halfWidth = 0;
};

void collectInk(const Item &item, const QTransform &place, QList<InkPoint> &points)
{
    if (const auto *group = std::get_if<GroupItem>(&item.shape)) {
        for (const Item &inner : group->drawing->items())
            collectInk(inner, group->transform * place, points);
        return;
    }
    const auto &path = std::get<PathItem>(item.shape);
    const double halfWidth = path.stroke ? path.stroke->widthMm / 2 : 0;
    constexpr double zoom = 10; // Qt flattens curves to about half a unit.
    for (const auto lines = path.path.toSubpathPolygons(place * placement({}, zoom));
         const QPolygonF &line : lines) {
        for (qsizetype index = 1; index < line.size(); ++index) {
            const QLineF piece(line[index - 1] / zoom, line[index] / zoom);
            const int steps = 1 + static_cast<int>(2 * piece.length());
            for (int step = 0; step <= steps; ++step)
                points.append({piece.pointAt(static_cast<double>(step) / steps), halfWidth});
        }
    }
}

bool touch(const QList<InkPoint> &mark, const QList<InkPoint> &other)
{
    QPolygonF outline;
    for (const InkPoint &point : mark)
        outline << point.at;
    const QRectF nearby = outline.boundingRect().adjusted(-3, -3, 3, 3);
    return std::ranges::any_of(other, [&](const InkPoint &one) {
        return nearby.contains(one.at) && std::ranges::any_of(mark, [&](const InkPoint &two) {
                   return QLineF(one.at, two.at).length() < one.halfWidth + two.halfWidth;
               });
    });
}

QString markFault(const Drawing &page, QSizeF area)
{
    QList<InkPoint> walls;
    QList<QList<InkPoint>> marks;
    const GroupItem maze = firstMazeOn(page);
    for (const Item &item : maze.drawing->items()) {
        const auto *path = std::get_if<PathItem>(&item.shape);
        if (!path || path->paint.ink == Ink::Accent)
            collectInk(item, maze.transform, marks.emplace_back());
        else if (path->paint.ink == Ink::Text)
            collectInk(item, maze.transform, walls);
    }
    if (marks.size() != 2)
        return u"not two marks"_s;
    for (QList<InkPoint> *points : {&walls, &marks.front(), &marks.back()}) {
        for (InkPoint &point : *points)
            point.halfWidth *= maze.strokeScale;
    }
    if (touch(marks[0], walls) || touch(marks[1], walls) || touch(marks[0], marks[1]))
        return u"a mark touches something"_s;
    for (const QList<InkPoint> all = walls + marks[0] + marks[1]; const InkPoint &point : all) {
        const double edge = point.halfWidth - 0.03;
        if (!QRectF({}, area).adjusted(edge, edge, -edge, -edge).contains(point.at))
            return u"ink off the page"_s;
    }
    return {};
}

} // namespace

class MazeMarkTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void marksKeepClearOfWallsAndEdges()
    {
        Random random(11);
        constexpr int rounds = 150;
        int made = 0;
        for (int round = 0; round < rounds; ++round) {
            QJsonObject values{{u"corridor_mm"_s, random.between(3, 20)},
                               {u"wall_mm"_s, random.between(2, 20) / 10.0}};
            for (const QString &key : {u"grid"_s, u"shape"_s, u"ends"_s, u"marks"_s})
                values.insert(key, random.pick(mazeChoices(key)));
            const QSizeF area{random.real(60, 220), random.real(60, 220)};
            const auto exercise = generate(maze::generator(), values, random.next(), area);
            if (!exercise) {
                QVERIFY2(std::min(area.width(), area.height()) < 130, described(values));
                continue;
            }
            ++made;
            const QString fault = markFault((*exercise)->page(0), area);
            QVERIFY2(fault.isEmpty(), fault.toUtf8() + described(values));

            const QSizeF other = area.transposed() * (round % 2 == 0 ? 0.8 : 1.3);
            if (const auto scaled = composed(mazeSection(values, {1, area}), {other})) {
                const QString moved = markFault((*scaled)->page(0), other);
                QVERIFY2(moved.isEmpty(), moved.toUtf8() + described(values));
            }
        }
        QVERIFY(made > rounds * 9 / 10);
    }
};

WS_TEST(MazeMarkTest)

} // namespace ws::test

#include "mark_test.moc"
