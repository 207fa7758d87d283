// The centre lines of rows and paths.
#include "core/generators/tracing/deal/dealer.h"
#include "core/generators/tracing/set/fade.h"
#include "core/generators/tracing/set/routes.h"
#include "core/writing/track.h"
#include "tests/support/test.h"

namespace ws::tracing {
namespace {

QList<QPointF> samplesOf(const QPainterPath &line, double stepMm)
{
    const writing::Track track = writing::Track::of(line).first();
    QList<QPointF> samples;
    for (int step = 0; step * stepMm < track.length(); ++step)
        samples.append(track.at(step * stepMm));
    return samples;
}

/// The least distance between two points that are more than `apartMm` apart along the line.
double nearestApproach(const QPainterPath &line, double apartMm)
{
    const double step = apartMm / 6;
    const QList<QPointF> samples = samplesOf(line, step);
    double nearest = 1e9;
    for (qsizetype first = 0; first < samples.size(); ++first) {
        for (qsizetype second = first + 6; second < samples.size(); ++second)
            nearest = std::min(nearest, QLineF(samples[first], samples[second]).length());
    }
    return nearest;
}

Style styleAt(int level)
{
    const QList<double> rows{26, 20, 15, 12};
    const QList<double> corridors{10, 7, 5, 3};
    return {level, rows[level - 1], corridors[level - 1]};
}

Route routeFor(const Pattern &pattern, QSizeF area, const Style &style, Random &random)
{
    return routeOf(dealTask(pattern, writing::journeys.front(), style, {area}, random.next()), area,
                   style);
}

} // namespace

class GeometryTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void linesAreUnbrokenAndSpanTheirRow()
    {
        const QRectF box(5, 10, 170, 20);
        for (const Pattern &pattern : patterns()) {
            if (pattern.form != Form::Line && pattern.form != Form::Corridor)
                continue;
            for (Seed seed = 0; seed < 10; ++seed) {
                Random random(seed);
                const Beats beats = beatsIn(box, 20, pattern, {random.next()});
                QPointF pen(box.left(), beats.first().first().elementAt(0).y);
                for (const writing::Strokes &beat : beats) {
                    QCOMPARE(beat.size(), 1);
                    QVERIFY2(QLineF(pen, beat.first().elementAt(0)).length() < 1e-6,
                             qPrintable(pattern.id));
                    pen = beat.first().currentPosition();
                }
                QCOMPARE(pen.x(), box.right());
                const QRectF bounds = joined(beats).boundingRect();
                QVERIFY2(bounds.top() > box.top() - 0.01 && bounds.bottom() < box.bottom() + 0.01,
                         qPrintable(pattern.id));
            }
        }
    }

    void everyPatternVariesWithTheSeed()
    {
        for (const Pattern &pattern : patterns()) {
            // A straight line and the strokes of characters have only one right shape.
            if (pattern.hasOneShape())
                continue;
            QList<Beats> seen;
            for (Seed seed = 0; seed < 12; ++seed) {
                Random random(seed);
                const Beats beats =
                    pattern.form == Form::Path
                        ? Beats{{routeFor(pattern, {120, 160}, styleAt(2), random).line}}
                        : beatsIn({0, 0, 180, 15}, 15, pattern, {random.next()});
                if (!seen.contains(beats))
                    seen.append(beats);
            }
            QVERIFY2(seen.size() > 1, qPrintable(pattern.id));
        }
    }

    void corridorsNeverRunIntoThemselves()
    {
        for (const Pattern &pattern : patterns()) {
            const bool isPath = pattern.form == Form::Path && pattern.trait != Trait::Trail;
            if (!isPath && pattern.form != Form::Corridor)
                continue;
            for (int level = 1; level <= 4; ++level) {
                const Style style = styleAt(level);
                const double width = 2 * corridorReach(style);
                Random random(level);
                const QPainterPath line =
                    isPath ? routeFor(pattern, {130, 170}, style, random).line
                           : joined(beatsIn({0, 0, 130, style.rowMm - width}, style.rowMm, pattern,
                                            {random.next()}));
                QVERIFY2(nearestApproach(line, 3 * width) > width + 1, qPrintable(pattern.id));
            }
        }
    }

    void pathsLeadFromOnePictureToTheOther()
    {
        for (const Pattern &pattern : patterns()) {
            if (pattern.form != Form::Path)
                continue;
            for (int level = 1; level <= 4; ++level) {
                const Style style = styleAt(level);
                Random random(level);
                const Route route = routeFor(pattern, {180, 240}, style, random);
                QCOMPARE(route.line.toSubpathPolygons().size(), 1);
                QVERIFY(route.line.boundingRect().height() > 0.7 * 240);

                const double near = route.pictureMm + corridorReach(style);
                QVERIFY(QLineF(route.start, route.line.elementAt(0)).length() < near);
                QVERIFY(QLineF(route.goal, route.line.currentPosition()).length() < near);
                const double clear = route.pictureMm / 2
                                     + (pattern.trait == Trait::Trail ? 0 : corridorReach(style));
                for (const QPointF point : samplesOf(route.line, 3)) {
                    QVERIFY2(QLineF(point, route.start).length() >= clear
                                 && QLineF(point, route.goal).length() >= clear,
                             qPrintable(pattern.id));
                }
            }
        }
    }

    void supportFadesThroughEveryStage()
    {
        using enum Stage;
        QCOMPARE(stagesOf(1, Support::Fading), QList{Model});
        QCOMPARE(stagesOf(4, Support::Fading), QList({Model, Dashes, Dots, Empty}));
        QCOMPARE(stagesOf(3, Support::Dotted), QList({Model, Dots, Dots}));
        for (int count = 4; count < 40; ++count) {
            const QList<Stage> stages = stagesOf(count, Support::Fading);
            QVERIFY(std::ranges::is_sorted(stages));
            QVERIFY(stages.contains(Dashes) && stages.contains(Dots) && stages.endsWith(Empty));
        }
    }
};

WS_TEST(GeometryTest)

} // namespace ws::tracing

#include "geometry_test.moc"
