// Lists of sums as they come from Word, chats, web pages and spreadsheets.
#include "core/base/random.h"
#include "core/generators/arithmetic/read/problem_list.h"
#include "tests/generators/arithmetic/oracle.h"
#include "tests/support/test.h"

#include <array>

namespace ws::test::sums {
namespace {

using arithmetic::readProblems;

/// Such as "3+[4]=7", with the blanks in square brackets.
QStringList statementsOf(const arithmetic::ProblemList &list)
{
    QStringList statements;
    for (const arithmetic::Problem &problem : list.problems) {
        QString text;
        for (const arithmetic::Token &token : problem)
            text += token.blank ? u'[' + tokenText(token) + u']' : tokenText(token);
        statements.append(text.replace(u'−', u'-'));
    }
    return statements;
}

/// `warning` is a part of the warnings, or empty if there must be none.
void addPasted(const char *text, const char *statements, const char *warning = "")
{
    QTest::newRow(text) << QString::fromUtf8(text) << QString::fromUtf8(statements)
                        << QString::fromUtf8(warning);
}

void addRowsAndTitles()
{
    const char *const three = "8+5=[13] 31-4=[27] 6×9=[54]";
    for (const char *text :
         {"8+5= 31-4= 6×9=",
          "8 + 5 = 31 - 4 = 6 × 9 =",
          "8+5=31-4=6×9=",
          "8+5，31-4、6×9。",
          "8+5 31-4 6x9",
          "8+5=13 31-4=27 6×9=54",
          "8+5=____31-4=（　）　6×9=？",
          "(1) 8+5= (2) 31-4= (3)6×9=",
          "（1）8+5=（2）31-4=（3）6×9=",
          "①8+5=②31-4=③6×9=",
          "1、8+5= 2、31-4= 3) 6×9=",
          "第1题：8+5=\n第 2 题 31-4\n题目3: 6×9等于多少？",
          "1 8+5= 2 31-4=\n3 6×9=",
          "8+5 ___  31-4 ___  6×9 ___",
          ("三(2)班 20以内口算 第3天\n姓名：____ 班级：3-2 日期：2026-3-5 得分：__/10\n"
           "一、直接写得数（每题1分，共3分）\n8+5=\n二、计算：31-4=\n三、口算 6×9="),
          "## 练习\n- **8+5** =\n* `31-4=`\n---\n```text\n> 1. 6*9=\\_\\_\n```",
          "| 题号 | 题目 | 答案 |\n|:-:|---|---|\n| 1 | 8+5 | 13 |\n| 2 | 31-4= | |\n| 3 | 6×9 | |",
          "1. $8+5=\\underline{\\quad}$\n2. \\(31 - 4 = \\square\\)\n3. $$6 \\times 9$$",
          "序号\t甲\t符号\t乙\n1\t8\t+\t5\t=\t\t2\t31\t-\t4\t=\n3\t6\t×\t9\t=\t54",
          "no,sum\n1,8+5=\n2,\"31-4=\"\n3,6,×,9,=",
          "小红\t8+5=13 √\n小刚\t31-4=27（对）\n6×9=54✓"})
        addPasted(text, three);
    addPasted("9+_=12 ( )-4=6 3+4○8 2×5 _ 9", "9+[3]=12 [10]-4=6 3+4[<]8 2×5[>]9");
    addPasted("9\t+\t\t=\t12\n3+4= 2+_", "9+[3]=12 3+4=2+[5]");
    addPasted("在○里填上>、<或=\n5+6○12", "5+6[<]12");
    addPasted("3'1/4+1/2\n1又1/2×4\n2½+½", "3_1/4+1/2=[3_3/4] 1_1/2×4=[6] 2_1/2+1/2=[3]");
    addPasted(R"($\frac{5}{4}+\dfrac74$, $1\frac{1}{2} \div 3$)", "5/4+7/4=[3] 1_1/2÷3=[1/2]");
    addPasted("1/2+1/2=1 1/3+1/3=2/3", "1/2+1/2=[1] 1/3+1/3=[2/3]");
    addPasted("124+113,450-8\n45 000+3", "124+113=[237] 450-8=[442] 45000+3=[45003]");
    addPasted("1,200+300=", "1200+300=[1500]", "two ways");
    addPasted("8+5=8+2+3=13", "8+5=[13]", "two ways");
    addPasted("8+5=\n参考答案：\n8+5=13", "8+5=[13]", "Line 3");
}

void addWrongAnswers()
{
    for (const char *text :
         {"8+5=12 31-4=27", "8+5=12× 31-4=", "8+5=12 × 31-4=27 √", "8 + 5 = 12 × 31 - 4 = 27",
          "8+5=12（错）31-4=", "8+5=(12)✗\n31-4", "8+5=__12__ x\n31-4", "8+5\t12\t×\n31-4\t27\t√",
          "(1)8+5=12× (2)31-4=", "8+5=12×（粗心）\n31-4"})
        addPasted(text, "8+5=[13] 31-4=[27]", "It should be 8 + 5 = 13.");
    addPasted("1+1\n9+(4)=12", "1+1=[2] 9+[3]=12", "Line 2, “9+(4)=12”");
    addPasted("19÷4=4……2 ×", "19÷4=[4]……[3]", "wrong");
    addPasted("19÷4=4.5", "19÷4=[4.75]", "wrong");
    addPasted("3+4>8", "3+4[<]8", "wrong");
    addPasted("1/2+1/3=2/5", "1/2+1/3=[5/6]", "wrong");
}

void addNumberings()
{
    const char *const numbered = "seem to be numbered";
    const char *const three = "18+5=[23] 31-4=[27] 6×9=[54]";
    for (const char *text :
         {"1.18+5=\n2.31-4=\n3.6×9=", "1．18+5= 2．31-4=\n3．6×9=", "9.18+5\n10.31-4\n11.6×9",
          "1.18+5=\t3.31-4=\n2.6×9=", "一、加减\n1.18+5\n2.31-4\n二、乘法\n3.6×9",
          "1. 18+5\n2.31-4\n3. 6×9", "3.18+5\n7.31-4\n12.6×9", "1.18+5\n2.31-4\n4.6×9"})
        addPasted(text, three, numbered);
    addPasted("一\n1.8+5\n2.3+4\n二\n1.6×9\n2.7×2", "8+5=[13] 3+4=[7] 6×9=[54] 7×2=[14]", numbered);
    addPasted("1 1/2+1/3\n2 1/4+1/4", "1/2+1/3=[5/6] 1/4+1/4=[1/2]", numbered);
    addPasted("1.18+5=23\n2.31-4=27", "18+5=[23] 31-4=[27]");
    addPasted("1.1.5+2.3\n2.4.2-1.1", "1.5+2.3=[3.8] 4.2-1.1=[3.1]");
    addPasted("1.5+2.3\n4.2-1.1\n0.5×4", "1.5+2.3=[3.8] 4.2-1.1=[3.1] 0.5×4=[2]");
    addPasted("1. 1.5×2\n2. 2.5×4", "1.5×2=[3] 2.5×4=[10]");
    addPasted("1.5×2=3\n2.5×4=10", "1.5×2=[3] 2.5×4=[10]");
    addPasted("1.5+2.3\n2.4-1.1", "1.5+2.3=[3.8] 2.4-1.1=[1.3]", "may mean “5+2.3”");
    addPasted("1.18+5=", "1.18+5=[6.18]", "may mean “18+5=”");
}

struct DressedList
{
    QString text;
    QStringList statements;
    bool hasFault = false; ///< A wrong answer, or a line that is no sum.
};

DressedList dressedList(Random &random)
{
    const QString label = random.pick(QStringList{
        {}, {}, u"#. "_s, u"#."_s, u"#、"_s, u"(#)"_s, u"（#） "_s, u"第#题："_s, u"#\t"_s});
    const QString between =
        random.pick(QStringList{u" "_s, u"    "_s, u"\t"_s, u"　"_s, u"，"_s, u"; "_s, u" | "_s});
    const QString space = random.pick(QStringList{{}, {}, u" "_s});
    const QString blank = random.pick(QStringList{{}, {}, u"___"_s, u"（  ）"_s, u"?"_s});
    const QString wrapper = random.pick(QStringList{u"@"_s, u"@"_s, u"**@**"_s, u"$@$"_s});
    const bool answered = random.below(4) == 0;
    const int perRow = random.between(1, 4);
    const int count = random.between(3, 12);

    DressedList list{random.coin() ? u"口算练习（5分钟）\n姓名：____\n"_s : QString()};
    for (int at = 0; at < count; ++at) {
        const int a = random.between(20, 99);
        const int b = random.between(2, 19);
        const auto [sign, result] = random.pick(std::array{
            std::pair{u"+"_s, a + b}, std::pair{u"-"_s, a - b}, std::pair{u"×"_s, a * b}});
        list.statements.append(u"%1%2%3=[%4]"_s.arg(a).arg(sign).arg(b).arg(result));
        QString answer = answered ? QString::number(result) : blank;
        if (answered && random.below(3) == 0) {
            answer = QString::number(result + 1)
                     + random.pick(QStringList{{}, u" ✗"_s, u"×"_s, u"（错）"_s});
            list.hasFault = true;
        }
        const QString sum =
            QStringList{QString::number(a), sign, QString::number(b), u"="_s, answer}
                .join(space)
                .trimmed();
        list.text += QString(label).replace(u'#', QString::number(at + 1))
                     + QString(wrapper).replace(u'@', sum)
                     + ((at + 1) % perRow ? between : u"\n"_s);
    }
    if (random.below(5) == 0) {
        list.text += u"\n3米+5米="_s;
        list.hasFault = true;
    }
    return list;
}

} // namespace

class PastedTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void isRead_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("statements");
        QTest::addColumn<QString>("warning");
        addRowsAndTitles();
        addWrongAnswers();
        addNumberings();
        for (const char *unread :
             {"y+3=5", "2x + 3", "3^2+1=", "√16+2", "2**3+4**2", "3米+5米=", "3元=( )米", "1:2:3",
              "小明有3个苹果，又买了4个，一共几个？", "比5多3的数是( )", "三加五", "2026-3-15",
              "-3+5", "3(4+5)", "12 345+1", "$\\frac{1+2}{3}+1$"})
            addPasted(QByteArray("1+1\n") + unread + "\n2+2", "1+1=[2] 2+2=[4]",
                      "left out. Line 2");
    }

    void isRead()
    {
        QFETCH(QString, text);
        QFETCH(QString, statements);
        QFETCH(QString, warning);
        const auto list = readProblems(text);
        WS_VERIFY_OK(list);
        QCOMPARE(statementsOf(*list).join(u' '), statements);
        const QString warnings = list->warnings.join(u'\n');
        QVERIFY2(warning.isEmpty() ? warnings.isEmpty() : warnings.contains(warning),
                 qUtf8Printable(warnings));
    }

    void theTeacherSettlesTheNumbering()
    {
        for (const auto &[choice, first] :
             {std::pair{u"numbered"_s, u"5 × 2 = ?"_s}, {u"not_numbered"_s, u"1.5 × 2 = ?"_s}}) {
            const auto sheet = section({{u"skill"_s, u"typed"_s},
                                        {u"problems"_s, u"1.5×2\n2.5×4"_s},
                                        {u"list_numbers"_s, choice}});
            WS_VERIFY_OK(sheet);
            QCOMPARE(questionsOf(**sheet).value(0).text, first);
            QCOMPARE((*sheet)->warnings(), QStringList());
        }
    }

    void manyBadLinesMakeOneWarning()
    {
        const auto list = readProblems(u"1+1\n"_s + u"3+\n"_s.repeated(40));
        WS_VERIFY_OK(list);
        QCOMPARE(list->warnings.size(), 1);
        QVERIFY(list->warnings.front().endsWith(u"More on lines 6–41."));
    }

    void noDressLosesOrAltersAProblem()
    {
        Random random(14);
        for (int run = 0; run < 1500; ++run) {
            const DressedList dressed = dressedList(random);
            const auto list = readProblems(dressed.text);
            QVERIFY2(list, qUtf8Printable(dressed.text));
            const QString warnings = list->warnings.join(u'\n');
            const QByteArray report = (dressed.text + u'\n' + warnings).toUtf8();
            QVERIFY2(statementsOf(*list) == dressed.statements, report);
            QVERIFY2(!dressed.hasFault || !warnings.isEmpty(), report);
        }
    }
};

WS_TEST(PastedTest)

} // namespace ws::test::sums

#include "pasted_test.moc"
