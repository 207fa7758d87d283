// Puzzles as they come from collections, chats and spreadsheets.
#include "core/generators/sudoku/logic/notation.h"
#include "core/generators/sudoku/read/own_puzzles.h"
#include "core/generators/sudoku/sudoku.h"
#include "tests/support/sheets.h"
#include "tests/support/test.h"
#include "tests/support/tools.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace ws::sudoku {
namespace {

const QString fourClues = u".23434.22.43432."_s;
const QString sixClues = u"1.34.645.12.2.156..64.31312.4.6.5.12"_s;
/// The first row and the last column are empty.
const QString edgelessClues = u"....341.214.432."_s;

QString inRows(const QString &clues, const QString &between, const QString &blank)
{
    const int size = clues.size() == 16 ? 4 : 6;
    QString text;
    for (int at = 0; at < clues.size(); ++at)
        text += (clues[at] == u'.' ? blank : QString(clues[at]))
                + ((at + 1) % size ? between : u"\n"_s);
    return text;
}

void addPuzzleText(const char *name, const QString &text, const QStringList &clues,
                   const QString &warning = {})
{
    QTest::newRow(name) << text << clues << warning;
}

} // namespace

class Reading : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void findsThePuzzles_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("clues");
        QTest::addColumn<QString>("warning");
        const QString rows = inRows(fourClues, {}, u"."_s);
        const QString table = inRows(fourClues, u"\t"_s, {});
        const QString edgeless = inRows(edgelessClues, u"\t"_s, {});
        const QStringList twice{fourClues, fourClues};

        addPuzzleText("captions", u"趣味练习\n第1题\n%1Grid 02\n%1"_s.arg(rows), twice);
        addPuzzleText("comments", u"#Aby me\r[Puzzle]\r%1Puzzle 3 (easy)\n%1"_s.arg(rows), twice);
        addPuzzleText("numbers", u"1.\n%1\n2\n%1"_s.arg(rows), twice);
        addPuzzleText("ratings", u"%1 1.2 Ann\n2. %1,1234341221434321"_s.arg(fourClues), twice);
        addPuzzleText("dash line", QString(sixClues).replace(u'.', u'-'), {sixClues});
        addPuzzleText("dash rows", inRows(edgelessClues, u" "_s, u"-"_s), {edgelessClues});
        addPuzzleText("dash rules", u"----\n-234\n34-2\n----\n2-43\n432-\n----"_s, {fourClues});
        addPuzzleText("borders", u".--.--.\n|.2|34|\n|34|.2|\n:--+--:\n|2.|43|\n|43|2.|\n'--'--'"_s,
                      {fourClues});
        addPuzzleText("circles", inRows(sixClues, u"　"_s, u"○"_s), {sixClues});
        addPuzzleText("csv", inRows(sixClues, u","_s, {}), {sixClues});
        addPuzzleText("markdown", u"| |2|3|4|\n|-|-|-|-|\n|3|4| |2|\n|2| |4|3|\n|4|3|2| |"_s,
                      {fourClues});
        addPuzzleText("stacked", u"第1题\t\t\t\n%1\t\t\t\n%1"_s.arg(table), twice);
        addPuzzleText("indented", u"\t\t"_s + QString(table).replace(u'\n', u"\n\t\t"_s),
                      {fourClues});
        addPuzzleText("empty row", edgeless + table, {edgelessClues, fourClues});
        addPuzzleText("unsaved edges", u"3\t4\t1\n2\t1\t4\n4\t3\t2"_s, {u"341.214.432....."_s},
                      u"edges"_s);
        addPuzzleText("side by side",
                      u",2,3,4,,,2,3,4\n3,4,,2,,3,4,,2\n2,,4,3,,2,,4,3\n4,3,2,,,4,3,2,"_s, twice);
        addPuzzleText("dates", u"2026-03-05\n%1\n2026/3/6\n%1"_s.arg(rows), twice);
        addPuzzleText("stray line", u"12345\n"_s + rows, {fourClues}, u"Line 1, “12345”"_s);
        addPuzzleText("empty line as row", u"\t2\t3\t4\n\n2\t1\t4\t3\n4\t3\t2\t1"_s,
                      {u".234....21434321"_s});

        addPuzzleText("short row", u"234\n34.2\n2.43\n432.\n"_s + rows, {fourClues},
                      u"Line 1 has 3 cells"_s);
        addPuzzleText("lost row", u".234\n34.2\n432.\n\n"_s + rows, {fourClues},
                      u"3 of its 4 rows"_s);
        addPuzzleText("letter", u".234\n3k.2\n2.43\n432.\n"_s + rows, {fourClues}, u"\"k\""_s);
        addPuzzleText("several", u"1...............\n"_s + rows, {fourClues},
                      u"Puzzle 1: It has several"_s);
        addPuzzleText("other size", rows + sixClues, {fourClues}, u"Line 5"_s);
        addPuzzleText("key", rows + u"答案\n1234341221434321"_s, {fourClues}, u"solution of"_s);
    }

    void findsThePuzzles()
    {
        QFETCH(QString, text);
        QFETCH(QStringList, clues);
        QFETCH(QString, warning);
        const auto own = readOwnPuzzles(text);
        WS_VERIFY_OK(own);
        QStringList found;
        for (const Puzzle &puzzle : own->puzzles)
            found.append(toText(puzzle.clues));
        QCOMPARE(found, clues);
        const QString warnings = own->warnings.join(u'\n');
        QVERIFY2(warning.isEmpty() ? warnings.isEmpty() : warnings.contains(warning),
                 qUtf8Printable(warnings));
    }

    void aFileKeepsItsEmptyCells()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"week.tsv"_s);
        QVERIFY(
            test::putFile(path, (inRows(sixClues, u"\t"_s, {}) + u"123"_s.repeated(6)).toUtf8()));
        const auto imported = generator().importFile(path);
        WS_VERIFY_OK(imported);
        const auto sheet = test::generate(generator(), imported->values);
        WS_VERIFY_OK(sheet);
        QCOMPARE((*sheet)->content().value(u"puzzles")[0][u"puzzle"], sixClues);
        QCOMPARE((*sheet)->warnings().size(), 1);
    }

    void solveReadsAnyText()
    {
        const QString text = u"第1题\r%1\r我的\r%2"_s.arg(fourClues, inRows(fourClues, u","_s, {}));
        const QByteArray answers = QByteArray("unique\t1234341221434321\tstarter\n").repeated(2);
        const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16BE)(text);
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"two.txt"_s);
        QVERIFY(test::putFile(path, utf16));
        QCOMPARE(test::runProgram({u"solve"_s, path, u"--encoding=utf-16be"_s}).out, answers);
        QCOMPARE(test::runProgram({u"solve"_s}, "\xfe\xff" + utf16).out, answers);
        QCOMPARE(test::runProgram({u"solve"_s}, text.toUtf8()).out, answers);
        QCOMPARE(test::runProgram({u"solve"_s}, "hello\n" + fourClues.toUtf8() + "\nbye").out,
                 "invalid\nunique\t1234341221434321\tstarter\ninvalid\n");
    }
};

WS_TEST(Reading)

} // namespace ws::sudoku

#include "test_reading.moc"
