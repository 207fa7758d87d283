// Levels and textures, measured on many mazes.
#include "tests/generators/maze/mazes.h"
#include "tests/support/test.h"

#include <algorithm>

namespace ws::test {
namespace {

struct Measures
{
    QList<qsizetype> lengths; ///< Sorted.
    int forks = 0;
    double deadEndShare = 0;

    qsizetype median() const { return lengths[lengths.size() / 2]; }
};

/// Of several mazes from each of several sheets.
Measures measure(QJsonObject values, const QString &level)
{
    values.insert(u"level"_s, level);
    values.insert(u"count"_s, 7);
    Measures all;
    for (Seed seed = 1; seed <= 3; ++seed) {
        for (const auto mazes = mazesOf(*generate(maze::generator(), values, seed));
             const auto &maze : mazes) {
            all.lengths.append(maze[u"solution"].toArray().size());
            all.forks += maze[u"forks"].toInt();
            QList<int> degrees(maze[u"cells"].toInt());
            for (const auto passages = maze[u"passages"].toArray();
                 const auto &passage : passages) {
                ++degrees[passage[0].toInt()];
                ++degrees[passage[1].toInt()];
            }
            all.deadEndShare += static_cast<double>(degrees.count(1)) / degrees.size();
        }
    }
    all.deadEndShare /= all.lengths.size();
    std::ranges::sort(all.lengths);
    return all;
}

} // namespace

class MazeLevelTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void levelsAreOrderedAndEven_data()
    {
        QTest::addColumn<QJsonObject>("values");
        const auto add = [](const QJsonObject &values) {
            QTest::newRow(described(values).constData()) << values;
        };
        for (const QString &grid : mazeChoices(u"grid"_s))
            add({{u"grid"_s, grid}, {u"shape"_s, u"square"_s}, {u"size"_s, 10}});
        add({{u"size"_s, 25}});
        add({{u"size"_s, 16}, {u"shape"_s, u"heart"_s}});
        for (const QString &ends : mazeChoices(u"ends"_s))
            add({{u"size"_s, 12}, {u"ends"_s, ends}});
    }

    void levelsAreOrderedAndEven()
    {
        QFETCH(QJsonObject, values);
        Measures easier{{0}};
        for (const QString &level : mazeChoices(u"level"_s)) {
            const Measures these = measure(values, level);
            QVERIFY(these.lengths.first() >= 0.85 * these.median());
            QVERIFY(these.lengths.last() <= 1.15 * these.median());
            QVERIFY(these.lengths.first() > easier.lengths.last());
            QVERIFY(these.forks > easier.forks);
            easier = these;
        }
    }

    void hardIsLongerThanEasyInEveryTexture()
    {
        for (const QString &grid : mazeChoices(u"grid"_s)) {
            for (const QString &texture : mazeChoices(u"texture"_s)) {
                const QJsonObject values{
                    {u"grid"_s, grid}, {u"texture"_s, texture}, {u"size"_s, 6}};
                QVERIFY2(measure(values, u"hard"_s).lengths.first()
                             > measure(values, u"easy"_s).lengths.last(),
                         described(values));
            }
        }
    }

    void evenTheTiniestHardMazeHasADetour()
    {
        const QJsonObject values{{u"shape"_s, u"square"_s}, {u"size"_s, 3}};
        QCOMPARE(measure(values, u"easy"_s).lengths.last(), 5);
        QCOMPARE(measure(values, u"hard"_s).lengths.first(), 7);
    }

    void texturesLookAsTheyAreNamed()
    {
        const auto deadEnds = [](const QString &texture) {
            return measure({{u"texture"_s, texture}, {u"size"_s, 12}}, u"medium"_s).deadEndShare;
        };
        const double balanced = deadEnds(u"balanced"_s);
        QVERIFY(1.25 * deadEnds(u"winding"_s) < balanced);
        QVERIFY(1.25 * balanced < deadEnds(u"dead_ends"_s));
    }
};

WS_TEST(MazeLevelTest)

} // namespace ws::test

#include "level_test.moc"
