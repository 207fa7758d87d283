// The working that keys show: columns, checks, steps, and making ten.
#include "core/generators/arithmetic/deal/skills.h"
#include "core/generators/arithmetic/maths/expression.h"
#include "core/generators/arithmetic/maths/forms.h"
#include "core/generators/arithmetic/maths/typed.h"
#include "core/generators/arithmetic/maths/working.h"
#include "tests/generators/arithmetic/oracle.h"
#include "tests/support/test.h"

#include <algorithm>
#include <map>

namespace ws::test::sums {
namespace {

using arithmetic::Mark;

arithmetic::Problem problemFrom(const QString &typed)
{
    return arithmetic::parseProblems(typed)->front().problem;
}

/// Rows with | between. After its cell's digit, a borrow is ', a strike ~ and a struck point ^;
/// a carry is in braces.
QString transcript(const arithmetic::Working &working)
{
    std::map<int, std::map<int, QString>> rows;
    for (const Mark &mark : working.marks) {
        QString &cell = rows[mark.row][mark.column];
        if (mark.kind == Mark::Kind::Borrow)
            cell += u'\'';
        else if (mark.kind == Mark::Kind::Strike)
            cell += u'~';
        else if (mark.kind == Mark::Kind::PointStrike)
            cell += u'^';
        else if (mark.kind == Mark::Kind::Carry)
            cell += (cell.isEmpty() ? u" {%1}"_s : u"{%1}"_s).arg(mark.character);
        else
            cell += mark.character;
    }
    const int first = std::ranges::min(working.marks, {}, &Mark::column).column;
    QStringList lines;
    for (const auto &[row, cells] : rows) {
        QString line;
        for (int column = first; column <= cells.rbegin()->first; ++column)
            line += cells.contains(column) ? cells.at(column) : u" "_s;
        lines.append(line);
    }
    return lines.join(u'|');
}

/// The number that a row shows, without the zeros that end its decimal places.
QString numberInRow(const arithmetic::Working &working, int row)
{
    QString text = transcript(working).section(u'|', row, row).trimmed();
    text.remove(u"0~"_s);
    return text.endsWith(u'.') ? text.chopped(1) : text;
}

void addWorkingRow(const char *typed, const char *expected)
{
    QTest::newRow(typed) << QString::fromUtf8(typed) << QString::fromUtf8(expected);
}

} // namespace

class WorkingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void columns_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("expected");
        addWorkingRow("47+28", " 47|+2{1}8| 75");
        addWorkingRow("95+7", " 95|+{1} {1}7|102");
        addWorkingRow("503-267", " 5'0'3|−267| 236");
        addWorkingRow("6.45+2.8", " 6.45|+2.{1}8| 9.25");
        addWorkingRow("5-2.75", " 5.'0'0|−2.75| 2.25");
        addWorkingRow("306x4", " 306|×  {2}4|1224");
        addWorkingRow("145x12", " 145|× 1{1}2| 290|14{1}5|1740");
        addWorkingRow("78x69", "  78| ×6{7}9| 7{4}02|4{1}68|5382");
        addWorkingRow("7.5÷0.9",
                      "    8.33|0.^~9 7.^5.00|   72|    30|    27|     30|     27|      3");
        addWorkingRow("1.9÷7≈(0.1)", "  0.27|7 1.90|  14|   50|   49|    1");
        addWorkingRow("213x104", "  213| ×10{1}4|  852|21{1}3|22152");
        addWorkingRow("160x30", " 160|× {1}30| 4800");
        addWorkingRow("0.25x4", " 0.25|× {1} {2}4| 1.0~0~");
        addWorkingRow("0.2x0.3", " 0.2|×0.3|0.06");
        addWorkingRow("17÷5", "   3|5 17|  15|   2");
        addWorkingRow("624÷6", "  104|6 624|  6|   24|   24|    0");
        addWorkingRow("840÷24", "    35|24 840|   72|   120|   120|     0");
        addWorkingRow("7.2÷0.8", "    9|0.^~8 7.^2|   72|    0");
        addWorkingRow("1÷4", "  0.25|4 1.00|   8|   20|   20|    0");
        addWorkingRow("6÷0.05", "    120|0.^~0~5 600|    5|    10|    10|     0");
    }

    void columns()
    {
        QFETCH(QString, typed);
        QFETCH(QString, expected);
        QCOMPARE(transcript(arithmetic::columnWorking(problemFrom(typed))), expected);
    }

    void checks_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("expected");
        addWorkingRow("47+28", " 7'5|−28| 47");
        addWorkingRow("75-21", " 54|+21| 75");
        addWorkingRow("23x12", " 12|×23| 36|24|276");
        addWorkingRow("21x4", "  21|4 84|  8|   4|   4|   0");
        addWorkingRow("17÷5", "  3| ×5| 15|+ 2| 17");
    }

    void checks()
    {
        QFETCH(QString, typed);
        QFETCH(QString, expected);
        QCOMPARE(transcript(arithmetic::columnCheck(problemFrom(typed))), expected);
    }

    void everyWorkingEndsInTheAnswer()
    {
        using namespace arithmetic;
        for (const Term &term : terms()) {
            for (const Skill &skill : term.skills) {
                for (const Problem &problem :
                     deal(skill.makers ? skill.makers() : Makers(), 60, 1).problems) {
                    const QString fact = factText(problem);
                    if (suitsForm(problem, Form::Columns)) {
                        const int row = problem[1].sign == Sign::Divide ? 0 : -1;
                        QCOMPARE(numberInRow(columnWorking(problem), row),
                                 fact.section(u' ', 4, 4));
                    }
                    if (!isCalculation(problem) || !suitsForm(problem, Form::Steps))
                        continue;
                    for (const Tokens &step : workedSteps(leftSide(problem)))
                        QVERIFY(isTrue(questionText(step) + u" = "_s + fact.section(u' ', -1)));
                }
            }
        }
    }

    void stepsFollowTheTaughtOrder()
    {
        const arithmetic::Problem problem = problemFrom(u"100-2x[30-(4+3x2)]"_s);
        QStringList lines;
        for (const auto &step : arithmetic::workedSteps(arithmetic::leftSide(problem)))
            lines.append(arithmetic::questionText(step));
        QCOMPARE(lines.join(u'|'),
                 u"100 − 2 × (30 − (4 + 6))|100 − 2 × (30 − 10)|100 − 2 × 20|100 − 40|60"_s);
    }

    void tenIsMadeFromTheLargerNumber()
    {
        const auto parts = [](const QString &typed) {
            const auto split = arithmetic::tenSplit(problemFrom(typed));
            return QList<qint64>{split.splitsFirst ? 0 : 1, split.inner, split.outer, split.joined};
        };
        QCOMPARE(parts(u"9+6"_s), (QList<qint64>{1, 1, 5, 10}));
        QCOMPARE(parts(u"5+8"_s), (QList<qint64>{0, 2, 3, 10}));
        QCOMPARE(parts(u"15-8"_s), (QList<qint64>{0, 10, 5, 2}));
    }
};

WS_TEST(WorkingTest)

} // namespace ws::test::sums

#include "working_test.moc"
