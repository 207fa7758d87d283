// Problems that the teacher types or pastes.
#include "core/generators/arithmetic/arithmetic.h"
#include "core/generators/arithmetic/maths/rounding.h"
#include "core/generators/arithmetic/read/problem_list.h"
#include "tests/generators/arithmetic/oracle.h"
#include "tests/support/sheets.h"
#include "tests/support/test.h"
#include "tests/support/tools.h"

#include <QTemporaryDir>

namespace ws::test::sums {
namespace {

Result<ExercisePtr> typedSheet(const QString &problems, const QString &form = u"usual"_s)
{
    return section({{u"skill"_s, u"typed"_s}, {u"problems"_s, problems}, {u"form"_s, form}});
}

void addTypedRow(const char *typed, const char *expected)
{
    QTest::newRow(typed) << QString::fromUtf8(typed) << QString::fromUtf8(expected);
}

} // namespace

class TypedTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void isUnderstood_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("expected");
        addTypedRow("3x4", "3 × 4 = ? | 12");
        addTypedRow("12÷（1+2）", "12 ÷ (1 + 2) = ? | 4");
        addTypedRow("7+_=10", "7 + ? = 10 | 3");
        addTypedRow("１５－（　）＝８", "15 − ? = 8 | 7");
        addTypedRow("20=□*5", "20 = ? × 5 | 4");
        addTypedRow("3+4=2+?", "3 + 4 = 2 + ? | 5");
        addTypedRow("96/[2*(1+3)]=", "96 ÷ (2 × (1 + 3)) = ? | 12");
        addTypedRow("20-8-2", "20 − 8 − 2 = ? | 10");
        addTypedRow("(3) 6x7=42", "6 × 7 = ? | 42");
        addTypedRow("12. 0.1+0.2", "0.1 + 0.2 = ? | 0.3");
        addTypedRow("17÷5", "17 ÷ 5 = ? …… ? | 3 2");
        addTypedRow("17.0÷5", "17 ÷ 5 = ? | 3.4");
        addTypedRow("1÷3", "1 ÷ 3 = ? | 1/3");
        addTypedRow("_÷5=3...2", "? ÷ 5 = 3 …… 2 | 17");
        addTypedRow("17/_=3 R 2", "17 ÷ ? = 3 …… 2 | 5");
        addTypedRow("1/2+1/3", "1/2 + 1/3 = ? | 5/6");
        addTypedRow("1/2÷5/4", "1/2 ÷ 5/4 = ? | 2/5");
        addTypedRow("1又3/4+2 1/2", "1_3/4 + 2_1/2 = ? | 4_1/4");
        addTypedRow("6/8", "6/8 = ? | 3/4");
        addTypedRow("80×25%", "80 × 25% = ? | 20");
        addTypedRow("3+4○8", "3 + 4 ? 8 | <");
        addTypedRow("3x+5=20", "3x + 5 = 20 | 5");
        addTypedRow("20=4x", "20 = 4x | 5");
        addTypedRow("2（Ｘ－1.5）＝9", "2(x − 1.5) = 9 | 6");
        addTypedRow("3x4+x=20", "3 × 4 + x = 20 | 8");
        addTypedRow("5x=3x+8", "5x = 3x + 8 | 4");
        addTypedRow("2/3x=8", "(2/3)x = 8 | 12");
        addTypedRow("x:4=6:8", "x : 4 = 6 : 8 | 3");
        addTypedRow("12：18＝", "12 : 18 = ? : ? | 2 3");
        addTypedRow("12:18=_", "12 : 18 = ? | 2/3");
        addTypedRow("3:4=( ):8", "3 : 4 = ? : 8 | 6");
        addTypedRow("7○3=10", "7 ? 3 = 10 | +");
        addTypedRow("8○2○3=19", "8 ? 2 ? 3 = 19 | × +");
        addTypedRow("398+203≈", "398 + 203 ≈ ? | 600");
        addTypedRow("92×9≈", "92 × 9 ≈ ? | 810");
        addTypedRow("243÷6≈", "243 ÷ 6 ≈ ? | 40");
        addTypedRow("2.996≈（保留两位小数）", "2.996 ≈ ? | 3.00");
        addTypedRow("47350≈(nearest 100)", "47350 ≈ ? | 47400");
        addTypedRow("3.456≈3.5", "3.456 ≈ ? | 3.5");
        addTypedRow("7.5÷0.9", "7.5 ÷ 0.9 = ? | 8.333…");
        addTypedRow("7.5÷0.9≈", "7.5 ÷ 0.9 ≈ ? | 8.33");
        addTypedRow("5.2÷1.7", "5.2 ÷ 1.7 ≈ ? | 3.06");
        addTypedRow("3米40厘米=（ ）厘米", "3 m 40 cm = ? cm | 340");
        addTypedRow("125分=_时_分", "125 min = ? h ? min | 2 5");
        addTypedRow("1元-4角5分=_分", "1 yuan − 4 jiao 5 fen = ? fen | 55");
        addTypedRow("2kg○1900g", "2 kg ? 1900 g | >");
        addTypedRow("1.5平方米=_平方分米", "1.5 m² = ? dm² | 150");
        addTypedRow("0.25=_%", "0.25 = ? % | 25");
        addTypedRow("2/3 _ 0.6", "2/3 ? 0.6 | >");
    }

    void isUnderstood()
    {
        QFETCH(QString, typed);
        QFETCH(QString, expected);
        const auto sheet = typedSheet(typed);
        WS_VERIFY_OK(sheet);
        const Printed question = questionsOf(**sheet).value(0);
        QCOMPARE(question.text + u" | "_s + question.answers.join(u' '), expected);
    }

    void aBadLineIsNamed_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("reason");
        addTypedRow("3+", "missing");
        addTypedRow("3 4", "missing");
        addTypedRow("=", "missing");
        addTypedRow("(3+4", "brackets");
        addTypedRow("3+a", "“a” is not understood");
        addTypedRow("3²+1", "“²” is not understood");
        addTypedRow("5÷0", "zero");
        addTypedRow("3-5+4", "below zero");
        addTypedRow("7+_=5", "below zero");
        addTypedRow("0x_=0", "more than one");
        addTypedRow("6÷_=0", "No number");
        addTypedRow("_+_=10", "more than one blank");
        addTypedRow("1+1=2=", "own line");
        addTypedRow("_÷5=3……7", "No number");
        addTypedRow("2○2=4", "more than one");
        addTypedRow("x+1=x+2", "no solution");
        addTypedRow("x+7=5", "below zero");
        addTypedRow("12÷3x=2", "two ways");
        addTypedRow("3m=_kg", "unit of one kind");
        addTypedRow("3.456≈", "how far to round");
        addTypedRow("5m98+203≈7", "unit of one kind");
        addTypedRow("412-389≈", "no close estimate");
        addTypedRow("8:30", "a time");
        addTypedRow("42", "nothing to work out");
        addTypedRow("1234567890123+1", "too many digits");
        addTypedRow("999999999999x999999999999", "too long");
    }

    void aBadLineIsNamed()
    {
        QFETCH(QString, typed);
        QFETCH(QString, reason);
        const auto sheet = typedSheet(u"1+1; 2+2\r\n\n"_s + typed);
        WS_VERIFY_OK(sheet);
        QCOMPARE(questionsOf(**sheet).size(), 2);
        const QString warning = (*sheet)->warnings().value(0);
        QVERIFY2(warning.contains(u"Line 3, “%1”"_s.arg(typed)) && warning.contains(reason),
                 qUtf8Printable(warning));
        const auto alone = typedSheet(typed);
        QVERIFY(!alone && alone.error().message.contains(reason));
    }

    void aLineThatCannotTakeTheFormIsNamed()
    {
        WS_VERIFY_OK(typedSheet(u"47+28\n7.2÷0.8"_s, u"columns"_s));
        const auto sheet = typedSheet(u"47+28\n1/2+1/3"_s, u"columns"_s);
        QVERIFY(sheet && (*sheet)->warnings().value(0).contains(u"Line 2"));
    }

    void anyTextIsRefusedOrTrue()
    {
        const QStringList pieces =
            u"0 1 2 7 12 0.5 1/2 3/4 + - x ÷ / ( ) = _ ○ < …… % . 又 ; ≈ : m cm (0.1)"_s.split(
                u' ');
        Random random(1);
        int accepted = 0;
        for (int run = 0; run < 60'000; ++run) {
            QString text;
            for (int left = random.between(1, 7); left > 0; --left)
                text += random.pick(pieces);
            const auto list = arithmetic::readProblems(text);
            if (!list)
                continue;
            for (const arithmetic::Problem &problem : list->problems) {
                const QString statement = arithmetic::factText(problem);
                const Printed printed{arithmetic::questionText(problem),
                                      arithmetic::answerTexts(problem),
                                      {},
                                      arithmetic::noteOf(problem)};
                const bool holds =
                    statement.contains(u'x')
                        ? faultWithWorking(printed).isEmpty()
                        : isTrue(statement)
                              || (statement.contains(u'≈') && faultWithWorking(printed).isEmpty());
                QVERIFY2(holds, qUtf8Printable(text + u" gave "_s + statement));
                ++accepted;
            }
        }
        QVERIFY(accepted > 300);
    }

    void aFileBecomesASection()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"mistakes.txt"_s);
        QVERIFY(putFile(path, "3x4\n7+_=10\n"));
        const auto imported = arithmetic::generator().importFile(path);
        WS_VERIFY_OK(imported);
        const auto sheet = generate(arithmetic::generator(), imported->values);
        WS_VERIFY_OK(sheet);
        QCOMPARE(questionsOf(**sheet).size(), 2);
    }
};

WS_TEST(TypedTest)

} // namespace ws::test::sums

#include "typed_test.moc"
