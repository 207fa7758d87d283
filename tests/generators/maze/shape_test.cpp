// Shapes, bridges and typed text.
#include "core/generators/maze/ground/cutting.h"
#include "core/generators/maze/ground/lettering.h"
#include "core/generators/maze/ground/tilings.h"
#include "tests/generators/maze/mazes.h"
#include "tests/support/test.h"

#include <algorithm>

namespace ws::test {
namespace {

/// A 5 by 5 grid's cells, row by row, with `#` for those that are wanted.
maze::Flags cellsOf(const QString &rows)
{
    maze::Flags flags;
    for (const QChar cell : rows) {
        if (cell != u' ')
            flags.push_back(cell == u'#');
    }
    return flags;
}

Result<ExercisePtr> textMaze(const QString &text, const QString &pupil = {})
{
    const auto values =
        checkedValues(maze::generator().fields(),
                      {{u"shape"_s, u"text"_s}, {u"text"_s, text}, {u"wall_mm"_s, 0.3}});
    return maze::generator().generate(*values, {1, a4Area(), pupil});
}

} // namespace

class MazeShapeTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void bridgesAreTheShortest()
    {
        const maze::Grid grid = maze::tile(maze::meshFor(maze::Tiling::Square, 5, {50, 50}));
        QCOMPARE(maze::withBridges(grid, cellsOf(u"#.... #.... ##..# ..... ....#"_s)),
                 cellsOf(u"#.... #.... ##### ....# ....#"_s));
    }

    void holesAreNotOutside()
    {
        const maze::Grid ring =
            maze::cutOut(maze::tile(maze::meshFor(maze::Tiling::Square, 5, {50, 50})),
                         cellsOf(u"..... .###. .#.#. .###. ....."_s));
        const auto beyond = [](const maze::CellSide &side) { return side.cells[1]; };
        QCOMPARE(ring.cellCount(), 8);
        QCOMPARE(std::ranges::count(ring.sides, maze::hole, beyond), 4);
        QCOMPARE(std::ranges::count(ring.sides, maze::outside, beyond), 12);
    }

    void aMirroredShapeCoversMirroredCells()
    {
        for (const auto shape : {maze::Shape::Heart, maze::Shape::Star, maze::Shape::Cat}) {
            const maze::Silhouette silhouette = maze::silhouetteOf(shape).fitted({180, 200});
            for (int size = 12; size < 40; ++size) {
                const maze::Grid grid =
                    maze::tile(maze::meshFor(maze::Tiling::Square, size, {180, 200}));
                const maze::Flags covered = silhouette.cover(grid);
                for (int cell = 0; cell < grid.cellCount(); ++cell) {
                    const QPointF centre = grid.cells[cell].centre;
                    QCOMPARE(covered[maze::nearestCell(grid, {-centre.x(), centre.y()})],
                             covered[cell]);
                }
            }
        }
    }

    void textStandsAsThePageDoes()
    {
        const auto aspect = [](const QString &text, QSizeF box) {
            const QRectF bounds = maze::lettering(text, box).bounds();
            return bounds.width() / bounds.height();
        };
        QVERIFY(aspect(u"王小明"_s, {180, 240}) < 0.5);
        QVERIFY(aspect(u"王小明"_s, {240, 160}) > 2);
        QVERIFY(std::abs(aspect(u"新年快乐"_s, {180, 240}) - 1) < 0.2);
        QVERIFY(aspect(u"OK"_s, {200, 200}) > 1.5);
    }

    void onlyTheShapeIsTintedAndNotOnADuplicator()
    {
        const auto exercise = textMaze(u"i"_s);
        WS_VERIFY_OK(exercise);
        const auto tinted = [&](Palette palette) {
            const QImage image = render((*exercise)->page(0), Side::Sheet, 2, a4Area(), palette);
            QString runs; // Down the middle, leaving out the pictures: T is tint and W is white.
            for (int y = 50; y < image.height() - 50; ++y) {
                const QRgb pixel = image.pixel(image.width() / 2 + 3, y);
                const QChar kind = qBlue(pixel) - qRed(pixel) > 20 ? u'T' : u'W';
                if (qBlue(pixel) > 235 && !runs.endsWith(kind))
                    runs += kind;
            }
            return runs;
        };
        QVERIFY2(tinted(Palette::Colour).contains(u"TWT"), qPrintable(tinted(Palette::Colour)));
        QCOMPARE(tinted(Palette::Duplicator), u"W"_s);
    }

    void aNameIsThePupils()
    {
        const auto named = textMaze(u"{name}"_s, u"丁一"_s);
        WS_VERIFY_OK(named);
        QCOMPARE(mazesOf(*named), mazesOf(*textMaze(u"丁一"_s)));
    }

    void theSizeFollowsTheText()
    {
        const auto corridor = [](const ExercisePtr &exercise) {
            return exercise->content().value(u"corridor_mm").toDouble();
        };
        const auto simple = textMaze(u"L"_s);
        WS_VERIFY_OK(simple);
        QVERIFY(corridor(*simple) >= 8);
        QCOMPARE((*simple)->warnings(), QStringList());

        const auto dense = textMaze(u"赢"_s);
        WS_VERIFY_OK(dense);
        QVERIFY(corridor(*dense) >= 2 && corridor(*dense) < 5);
        QCOMPARE((*dense)->warnings().size(), 1);
        QVERIFY((*dense)->warnings().first().contains(u"not 8 mm"));
    }

    void longNamesStillMakeMazes()
    {
        for (const QString &name : {u"欧阳馨曦"_s, u"Christopher"_s, u"Mary Jane Watson"_s})
            WS_VERIFY_OK(textMaze(name));
        const QString essay(24, u'赢');
        QVERIFY(textMaze(essay).error().message.contains(essay));
    }

    void aCharacterWithoutAGlyphIsNamed()
    {
        const auto exercise = textMaze(u"A🦕"_s);
        WS_VERIFY_OK(exercise);
        QVERIFY((*exercise)->warnings().join(u' ').contains(u"🦕"));
        QVERIFY(!textMaze(u"🦕"_s));
    }
};

WS_TEST(MazeShapeTest)

} // namespace ws::test

#include "shape_test.moc"
