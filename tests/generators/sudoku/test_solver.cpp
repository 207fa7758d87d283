// The search, the reading of puzzles, and the `solve` command.
#include "core/generators/sudoku/logic/solver.h"
#include "tests/generators/sudoku/oracle.h"
#include "tests/generators/sudoku/positions.h"
#include "tests/support/test.h"
#include "tests/support/tools.h"

namespace ws::sudoku {

class Solver : public QObject
{
    Q_OBJECT

    static QByteArrayList outsideLines(const QString &name)
    {
        return test::fileBytes(test::outsideData(u"sudoku/"_s + name)).trimmed().split('\n');
    }

private Q_SLOTS:
    void countsMatchPublishedOnes()
    {
        WS_NEED_OUTSIDE_DATA();
        const QByteArrayList lines = outsideLines(u"counts.tsv"_s);
        QCOMPARE(lines.size(), 43);
        for (const QByteArray &line : lines) {
            const QByteArrayList columns = line.split('\t');
            QCOMPARE(solve(gridFrom(columns[0].constData()), 10'000).count, columns[1].toInt());
        }
    }

    void famousPuzzlesAreUnique()
    {
        WS_NEED_OUTSIDE_DATA();
        const QByteArrayList lines = outsideLines(u"17clue.txt"_s) + outsideLines(u"hardest.txt"_s);
        QCOMPARE(lines.size(), 600);
        for (const QByteArray &line : lines) {
            const Grid clues = gridFrom(line.constData());
            const Solutions solutions = solve(clues);
            QCOMPARE(solutions.count, 1);
            QCOMPARE(solutions.first.without(clues.cellsWith(0)), clues);
            QCOMPARE(oracle::solutions(toText(solutions.first)).size(), 1);
        }
    }

    void countsMatchTheOracleOnDamagedGrids()
    {
        Random random(3);
        std::array<int, 3> outcomes{};
        for (int round = 0; round < 900; ++round) {
            const int size = gridSizes[round % 3];
            Grid grid = randomSolution(size, random);
            for (int blanks = random.below(grid.cellCount()); blanks > 0; --blanks)
                grid.set(random.below(grid.cellCount()), 0);
            if (const int cell = random.below(grid.cellCount()); round % 4 == 0)
                grid.set(cell, random.between(1, size));
            const QStringList expected = oracle::solutions(toText(grid), 20);
            const Solutions solutions = solve(grid, 20);
            QCOMPARE(solutions.count, expected.size());
            if (expected.size() == 1)
                QCOMPARE(toText(solutions.first), expected.first());
            ++outcomes[std::min(solutions.count, 2)];
        }
        QVERIFY(std::ranges::min(outcomes) > 50);
    }

    void findsEverySmallGrid() { QCOMPARE(solve(Grid(4), 1000).count, 288); }

    void seesThatThreeDigitsCannotShareTwoCells()
    {
        const Grid grid = gridFrom(
            ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........");
        QCOMPARE(solve(grid).count, 0);
    }

    void readsCommonForms_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("line") << u"1..4.4....4.4..1"_s;
        QTest::newRow("zeros") << u"\uFEFF1004 0400 0040 4001\r\n"_s;
        QTest::newRow("drawn") << u"1 . | . 4\n. 4 | . .\n----+----\n\n. . | 4 .\n4 . | . 1"_s;
        QTest::newRow("full width") << u"１。。４\n。４。。\n０，０，４，０\n４＿＿１"_s;
        QTest::newRow("spreadsheet") << u"1\t\t\t4\r\n\t4\t\t\r\n\t\t4\t\r\n4\t\t\t1\r\n"_s;
    }

    void readsCommonForms()
    {
        QFETCH(QString, text);
        const auto grids = parseGrids(text + u'\n' + text);
        WS_VERIFY_OK(grids);
        QCOMPARE(std::ssize(*grids), 2);
        QCOMPARE(toText(grids->back()), u"1..4.4....4.4..1"_s);
    }

    void namesWhatItCannotRead_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("letter") << u"\n12k4"_s << u"Line 2: \"k\""_s;
        QTest::newRow("short") << u"1234512"_s << u"this has 7"_s;
        QTest::newRow("large digit") << u"5..............."_s << u"cannot hold a 5"_s;
        QTest::newRow("ragged") << u"1...\n.2.\n"_s << u"Line 2 has 3 cells"_s;
        QTest::newRow("cut off") << u"1...\n.2.."_s << u"2 of its 4 rows"_s;
    }

    void namesWhatItCannotRead()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        const auto grids = parseGrids(text);
        QVERIFY(!grids);
        QVERIFY2(grids.error().message.contains(message), qPrintable(grids.error().message));
    }

    void commandGivesAllThreeAnswers()
    {
        const test::Outcome outcome = test::runProgram(
            {u"solve"_s},
            "# a comment\n.23434.22.43432.\t1.2\r\n\n0000000000000000\n11..............\n"
            "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.out, "unique\t1234341221434321\tstarter\nmultiple\nnone\nunique\t"
                              "81275364994368217567549128315423789636984572128716953452197436843852"
                              "6917796318452\tbeyond\n");
    }

    void commandNamesBadLinesAndFiles()
    {
        const test::Outcome outcome = test::runProgram({u"solve"_s}, "123\n................\n");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.out, "invalid\nmultiple\n");
        QVERIFY(outcome.errors.contains(u"line 1: A puzzle has 16, 36 or 81 cells"));

        QCOMPARE(test::runProgram({u"solve"_s}, QByteArray(50'000, '.')).status, 1);
        const test::Outcome missing = test::runProgram({u"solve"_s, u"missing.txt"_s});
        QCOMPARE(missing.status, 1);
        QVERIFY(missing.errors.contains(u"missing.txt"));
    }
};

WS_TEST(Solver)

} // namespace ws::sudoku

#include "test_solver.moc"
