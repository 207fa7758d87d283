// The working of equations, shortcuts and fractions as a teacher writes it, and what skills deal.
#include "core/base/literals.h"
#include "tests/generators/arithmetic/oracle.h"
#include "tests/support/test.h"

#include <QRegularExpression>

namespace ws::test::sums {
namespace {

Result<ExercisePtr> workedSheet(const QString &typed, const QString &form = u"steps"_s)
{
    return section({{u"skill"_s, u"typed"_s}, {u"problems"_s, typed}, {u"form"_s, form}});
}

QList<Printed> dealtBy(const QJsonObject &part, Seed seed = 1)
{
    const auto sheet = section(part, seed);
    return sheet ? questionsOf(**sheet) : QList<Printed>();
}

} // namespace

class KindsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theWorkingIsTheTeachers_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("lines");
        const auto row = [](const char *typed, const char *lines) {
            QTest::newRow(typed) << QString::fromUtf8(typed) << QString::fromUtf8(lines);
        };
        row("25x37x4", "25×4×37|100×37|3700");
        row("37x25x4", "37×(25×4)|37×100|3700");
        row("99x46+46", "(99+1)×46|100×46|4600");
        row("36+58+64+42", "(36+64)+(58+42)|100+100|200");
        row("528-53-47", "528-(53+47)|528-100|428");
        row("456-198", "456-200+2|256+2|258");
        row("102x45", "(100+2)×45|100×45+2×45|4500+90|4590");
        row("125x32x25", "125×(8×4)×25|(125×8)×(4×25)|1000×100|100000");
        row("3200÷25÷4", "3200÷(25×4)|3200÷100|32");
        row("2.5x3.6", "2.5×(4×0.9)|2.5×4×0.9|10×0.9|9");
        row("(1/4+1/6)x12", "1/4×12+1/6×12|3+2|5");
        row("87x3/86", "(86+1)×3/86|86×3/86+1×3/86|3+3/86|261/86");
        row("3x4+3x6", "12+3×6|12+18|30");
        row("3x+5=20", "3x+5-5=20-5|3x=15|3x÷3=15÷3|x=5");
        row("20-x=9", "20-x+x=9+x|20=9+x|9+x=20|9+x-9=20-9|x=11");
        row("x+2.4x=5.1", "(1+2.4)x=5.1|3.4x=5.1|3.4x÷3.4=5.1÷3.4|x=1.5");
        row("5x=3x+8", "5x-3x=3x+8-3x|2x=8|2x÷2=8÷2|x=4");
        row("x:4=6:8", "8x=4×6|8x=24|8x÷8=24÷8|x=3");
        row("0.75:2=", "(0.75×100):(2×100)|75:200|3:8");
        row("1/2+1/6", "3/6+1/6|4/6|2/3");
        row("3'1/6-1'1/2", "3_1/6-1_3/6|2_7/6-1_3/6|1_4/6|1_2/3");
        row("3/4÷9/10", "3/4×10/9|1/2×5/3|5/6");
    }

    void theWorkingIsTheTeachers()
    {
        QFETCH(QString, typed);
        QFETCH(QString, lines);
        auto sheet = workedSheet(typed);
        if (!sheet)
            sheet = workedSheet(typed, u"line_worked"_s);
        WS_VERIFY_OK(sheet);
        const Printed question = questionsOf(**sheet).first();
        QCOMPARE(question.working.join(u'|').remove(u' ').replace(u'−', u'-'), lines);
        QCOMPARE(faultWithWorking(question), QString());
    }

    void anyTypedProblemIsWorkedTruly()
    {
        const QStringList numbers =
            u"2 4 8 25 125 99 36 64 100 0.5 2.5 1/4 3/4 2/3 1'1/2"_s.split(u' ');
        const QStringList shapes =
            u"NSNSN NSNSNSN (NSN)SN NS(NSN) NxSN=N N(xSN)=N NS(x+N)=N NxSN=NxSN N-Nx=xSN"_s.split(
                u' ');
        Random random(1);
        int worked = 0;
        for (int run = 0; run < 2000; ++run) {
            QString typed;
            for (const QChar c : random.pick(shapes))
                typed += c == u'N' ? random.pick(numbers)
                                   : QString(c == u'S' ? random.pick(QStringView(u"+-×÷")) : c);
            const auto sheet = workedSheet(typed);
            if (!sheet)
                continue;
            ++worked;
            const QString fault = faultWithWorking(questionsOf(**sheet).first());
            // The brackets are the teacher's own.
            QVERIFY2(fault.isEmpty() || fault.startsWith(u"useless brackets"),
                     qUtf8Printable(fault));
        }
        QVERIFY(worked > 800);
    }

    void theNewKindsAreFoundInAPastedList()
    {
        const auto sheet = workedSheet(
            u"一、解方程\n(1) 3x+5=20  (2) x-4=9\n20=4x；2(x+1)=8\n二、填空\n3米=( )厘米   2时=( )分\n7○3=10 12:18=\n398+203≈  3x4="_s,
            u"line"_s);
        WS_VERIFY_OK(sheet);
        QCOMPARE((*sheet)->warnings(), QStringList());
        QStringList answers;
        for (const Printed &question : questionsOf(**sheet))
            answers += question.answers;
        QCOMPARE(answers.join(u' '), u"5 13 5 3 300 120 + 2 3 600 12"_s);
    }

    void squareBracketsStaySquare()
    {
        const auto sheet = workedSheet(u"96÷[(12+4)x2]"_s);
        WS_VERIFY_OK(sheet);
        QVERIFY(texts((*sheet)->keyPage(0), Side::Key).contains(u"= 96 ÷ [16 × 2]"));
    }

    void noSheetTellsWhichDivisionLeavesARemainder()
    {
        for (const QString &form : {u"line"_s, u"columns_blank"_s}) {
            const auto sheet = workedSheet(u"17÷5\n15÷5"_s, form);
            WS_VERIFY_OK(sheet);
            QCOMPARE(texts((*sheet)->page(0), Side::Sheet).join(u'|').section(u'|', -2),
                     u"17 ÷ 5 =|15 ÷ 5 ="_s);
        }
    }

    void remaindersAreSpreadAndZerosAreFew()
    {
        int small = 0;
        int zeros = 0;
        for (Seed seed = 0; seed < 25; ++seed) {
            for (const Printed &question :
                 dealtBy({{u"skill"_s, u"remainders"_s}, {u"count"_s, 40}}, seed))
                small += int{question.answers[1].toInt() <= 2};
            for (const Printed &question :
                 dealtBy({{u"skill"_s, u"add_subtract_10"_s}, {u"count"_s, 40}}, seed))
                zeros += int{isTrivial(question.steps().first())};
        }
        QVERIFY2(small > 300 && small < 480, qPrintable(QString::number(small)));
        QVERIFY2(zeros > 50 && zeros < 200, qPrintable(QString::number(zeros)));
    }

    void aPercentageSaysWhatItIsToBecome()
    {
        const QList<Printed> all = dealtBy({{u"skill"_s, u"percent_convert"_s}, {u"count"_s, 40}});
        QCOMPARE(all.size(), 40);
        for (const Printed &question : all) {
            const QString note =
                question.answers[0].contains(u'/') ? u"(as a fraction)"_s : u"(as a decimal)"_s;
            QCOMPARE(question.note, question.text.endsWith(u'%') ? QString() : note);
        }
    }

    void anExampleIsSolvedOnTheSheetAndIsNoQuestion()
    {
        const auto sheet =
            section({{u"skill"_s, u"make_ten"_s}, {u"count"_s, 3}, {u"example"_s, true}});
        WS_VERIFY_OK(sheet);
        QCOMPARE(questionsOf(**sheet).size(), 3);
        const QStringList printed = texts((*sheet)->page(0), Side::Sheet);
        QVERIFY(printed.first().contains(u"make ten") && printed.contains(u"Example"));
        QCOMPARE(printed.count(u"10"_s), 1);
    }

    void customDecimalsAndFractionsKeepTheirRanges()
    {
        const QJsonArray all{u"+"_s, u"-"_s, u"*"_s, u"/"_s};
        const QList<std::pair<QJsonObject, QString>> cases{
            {{{u"numbers"_s, u"decimals"_s}, {u"places"_s, 2}, {u"max"_s, 20}},
             uR"((1?\d|20)(\.\d\d?)?)"_s},
            {{{u"numbers"_s, u"fractions"_s}, {u"denominator_max"_s, 8}}, uR"(\d/[2-8])"_s},
            {{{u"numbers"_s, u"fractions"_s}, {u"mixed_numbers"_s, true}, {u"max"_s, 9}},
             uR"([1-8]_\d/(10|\d))"_s}};
        for (auto [part, operand] : cases) {
            for (const int operands : {2, 3}) {
                part.insert(u"operators", all);
                part.insert(u"operands", operands);
                part.insert(u"count", 40);
                const auto sheet = section(part);
                WS_VERIFY_OK(sheet);
                const QList<Printed> dealt = questionsOf(**sheet);
                QCOMPARE(dealt.size(), 40);
                const QRegularExpression shape(
                    uR"(^%1( [+−×÷] %1){%2} = \?$)"_s.arg(operand).arg(operands - 1));
                for (const Printed &question : dealt) {
                    QCOMPARE(faultOf(question), QString());
                    QVERIFY2(question.text.contains(shape), qUtf8Printable(question.text));
                    const Ratio result = valueOf(question.answers.first());
                    QVERIFY(result.top <= part.value(u"max").toInt(100) * result.bottom);
                }
            }
        }
    }
};

WS_TEST(KindsTest)

} // namespace ws::test::sums

#include "kinds_test.moc"
