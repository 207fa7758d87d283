#include "core/lists/pupils/roster.h"
#include "core/lists/tables/table.h"
#include "tests/lists/samples.h"
#include "tests/support/test.h"

#include <QTemporaryFile>

using namespace ws;
using namespace ws::lists;

class RosterTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void readsText_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<int>("warnings");
        const auto add = [](const char *text, const char *expected, int warnings = 0) {
            QTest::newRow(QByteArray(text).replace('\n', '/').constData())
                << QString::fromUtf8(text) << QString::fromUtf8(expected) << warnings;
        };
        add("张　三\n李 四\n王小明\n张三", "张三 | 李四 | 王小明 | 张三");
        add("Mary Ann\nTom\n<b>&\"../x", "Mary Ann | Tom | <b>&\"../x", 1);
        add("<b>&\"../x", "<b>&\"../x", 1);
        add("姓名\n<b>&\"../x\n阿依古丽·买买提", "<b>&\"../x | 阿依古丽·买买提", 1);
        add("张三、李四，王　五 赵小六", "张三 | 李四 | 王五 | 赵小六");
        add("Tom, Mary Ann", "Tom | Mary Ann");
        add("1. 张三\n2、李四\n3王五\n04 Mary Ann", "1:张三 | 2:李四 | 3:王五 | 04:Mary Ann");
        add("张三 1 李四 2", "1:张三 | 2:李四");
        add("学号 姓名 性别\n1 张 三 男\n2 李 男 女\n3 欧阳 修", "1:张三 | 2:李男 | 3:欧阳修");
        add("三（2）班学生名单\n\n序号,学号,姓　名,性别,家长姓名\n1,007,张　三,男,张大山\n2,008,"
            "李四,女,李大海\n3,,,,",
            "007:张三@三（2）班 | 008:李四@三（2）班");
        add("实验小学三年级2班\n张三\n班超", "张三@三年级2班 | 班超@三年级2班");
        add("班级\t姓名\n一1班\t张三\n\t李四\n一2班\t王五", "张三@一1班 | 李四@一1班 | 王五@一2班");
        add("年级,班级,姓名\n三年级,2,张三", "张三@三年级2班");
        add("学号,姓名,学号,姓名\n1,张三,3,王五\n2,李四,,", "1:张三 | 2:李四 | 3:王五");
        add("Class 4B\nLast name;First name\nSmith;Mary Ann", "Mary Ann Smith@4B");
        add("Mary,Smith\nTom,Jones", "Mary Smith | Tom Jones", 1);
        add("张三,男,三1班,01\n李四,女,三1班,02", "01:张三@三1班 | 02:李四@三1班");
        add("1,张三,张大山\n2,李四,李大海", "1:张三 | 2:李四", 1);
        add("学号,姓名,性别\n1,张三,男\n2,,女\n合计,1人,", "1:张三", 2);

        // Headers of two rows, and other people's columns.
        add("座号,家长,,学生,\n,姓名,电话,姓名,性别\n1,周强,13800000000,周小雨,女", "1:周小雨");
        add("序号,姓名,父亲,,母亲,\n,,姓名,电话,姓名,电话\n1,周小雨,周强,1,何芳,2", "1:周小雨");
        add("家长姓名,幼儿姓名\n周强,周小雨", "周小雨");
        add("姓名（家长）,姓名（学生）\n周强,周小雨", "周小雨");
        add("Parent name,Child's name\nJo Lee,Sam Lee", "Sam Lee");
        add("姓名,关系,姓名,电话\n周小雨,父亲,周强,1\n何苗,母亲,林芳,2", "周小雨 | 何苗", 1);
        add("宝贝,监护人\n周小雨,周强", "周小雨", 1);
        add("姓名,身份\n周小雨,学生\n何苗,学生", "周小雨 | 何苗");
        add("Preferred Forename,Legal Surname,Form\nSam,Lee,4B", "Sam Lee@4B");
        add("姓名\n周小雨\n\n家长姓名,电话\n周强,1", "周小雨", 1);
        add("周小雨 周强\n何苗 何军\n林海 林峰", "周小雨 | 何苗 | 林海", 1);
        add("姓名 家长\n周小雨 何芳\n林海 苏梅", "周小雨 | 林海", 1);
        add("周小雨,何芳\n林海,苏梅", "周小雨 | 何芳 | 林海 | 苏梅", 1);
        add("周小雨,汉族\n林海,汉族", "周小雨 | 林海");
        // Labels and titles.
        add("一组：周小雨、何苗\n男生: 林海 苏明\n组长：高远",
            "周小雨 | 何苗 | 林海 | 苏明 | 高远");
        add("四（1）班名单：周小雨 何苗", "周小雨@四（1）班 | 何苗@四（1）班");
        add("Table 1: Sam, Mary Ann\nTable 2: Jo, Al", "Sam | Mary Ann | Jo | Al");
        add("第一组\t第二组\t第三组\n周小雨\t何苗\t林海", "周小雨 | 何苗 | 林海");
        add("第一排 周小雨 何苗\n第二排 林海 苏明", "周小雨 | 何苗 | 林海 | 苏明");
        add("姓名：周小雨\n姓名：何苗", "周小雨 | 何苗");
        add("期中成绩表\n周小雨\n何苗", "周小雨 | 何苗");
        add("春游安排\n周小雨\n何苗", "周小雨 | 何苗", 1);
        add("高远\n学号,姓名\n1,周小雨", "高远 | 1:周小雨");
        add("周小雨：请假\n何苗", "周小雨 | 何苗", 1);
        add("班级：四（1）班\t\t班主任：吴丽\n序号\t姓名\t序号\t姓名\n1\t何苗\t2\t林海",
            "1:何苗@四（1）班 | 2:林海@四（1）班");
        add("姓名,与学生关系,学生\n何军,父亲,何苗", "何苗", 1);
        add("Surname,Forename,Preferred Forename\nLee,Samuel,Sam", "Samuel Lee");
        add("No.,Chinese Name,English Name\n1,何苗,May", "1:何苗");
        add("提交者,1.您孩子的姓名\n阳光,何苗", "何苗");
        add("讲台\n何苗\t林海\t过道\t苏明\t高远", "何苗 | 林海 | 苏明 | 高远", 1);
        add("周小雨 优\n何苗 良\n王 良", "周小雨 | 何苗 | 王良");
        add("何苗\t98\t95\n林海\t90\t87", "何苗 | 林海");
        add("扫地\t何苗\t林海\n一等奖\t苏明\t高远", "扫地 | 何苗 | 林海 | 苏明 | 高远", 1);
        add("#接龙\n明天春游报名\n例 张三 已收到\n1. 何苗妈妈\n2. 05林海√\n3. "
            "苏明（班长）+13800000000",
            "1:何苗 | 05:林海 | 3:苏明");
        add("男生（2人）：林海、苏明\n姓名：何苗 性别：女 爸爸：何军", "林海 | 苏明 | 何苗");
        add("男生\t女生\n林海\t何苗\n苏明\t周小雨", "林海 | 何苗 | 苏明 | 周小雨");
        // Totals, and what does not look like a pupil.
        add("姓名,数学\n何苗,91\n班级平均,91\n及格率,100%\nAverage,91", "何苗", 3);
        add("姓名\n何苗（转出）\n林海:\n0", "何苗（转出） | 林海:", 3);
        add("学号,姓名\n1,何苗\n1,何苗\n2.02401E+11,林海", "1:何苗 | 1:何苗 | 2.02401E+11:林海", 2);
        add("班级,姓名\n3月2日,何苗", "何苗@3月2日", 1);
        // Several in a cell.
        add("组,姓名\n1,\"何苗\n林海\"\n2,苏明、高远", "何苗 | 林海 | 苏明 | 高远");
        add("姓名\n何苗 林海\n欧阳 娜娜", "何苗 | 林海 | 欧阳娜娜", 1);
        add("Name;Class\nLee, Sam;4B\nDay, Jo;4B", "Lee, Sam@4B | Day, Jo@4B");
        add("王彧(yù)宁\n何苗", "王彧宁 | 何苗");
        add("年级,班级,姓名\n四年级,1,何苗\n,2,林海", "何苗@四年级1班 | 林海@四年级2班");
        add("学号,姓名\n=\"07\",何苗\n'08,林海\n09\t,苏明", "07:何苗 | 08:林海 | 09:苏明");
    }

    void readsText()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QFETCH(int, warnings);
        const auto roster = parseRoster(text);
        WS_VERIFY_OK(roster);
        QCOMPARE(test::shown(roster->pupils), expected);
        QCOMPARE(roster->warnings.size(), warnings);
    }

    void aWrongGuessCanBeCorrected()
    {
        const auto loose = parseSource(u"何芳,周小雨\n苏梅,林海"_s);
        const auto guessed = readPupils(*loose, {}, {});
        QCOMPARE(guessed->roles, (Roles{Role::Name, Role::Name}));
        QCOMPARE(guessed->forks.value(0).fork, Fork::AllInRow);
        const auto first = readPupils(*loose, {}, {{Fork::AllInRow, false}});
        QCOMPARE(test::shown(first->pupils), u"何芳 | 苏梅"_s);
        QCOMPARE(first->warnings, QStringList());
        const auto second = readPupils(*loose, Roles{Role::Unused, Role::Name}, {});
        QCOMPARE(test::shown(second->pupils), u"周小雨 | 林海"_s);
        QCOMPARE(second->warnings, QStringList());

        const auto headed = parseSource(u"姓名,英文名\n何苗,May"_s);
        QCOMPARE(readPupils(*headed, {}, {})->notes, {u"Column B (英文名) was not used."_s});
        QCOMPARE(test::shown(readPupils(*headed, Roles{Role::Unused, Role::Name}, {})->pupils),
                 u"May"_s);
    }

    void readsAWorkbook()
    {
        QTemporaryFile file;
        QVERIFY(file.open());
        file.write(
            test::workbook({{u"说明"_s, u"请勿修改"_s}, {u"四3班"_s, u"学号|姓名/1|张　三"_s}}));
        file.close();
        const auto roster = readRosterFile(file.fileName());
        WS_VERIFY_OK(roster);
        QCOMPARE(test::shown(roster->pupils), u"1:张三@四3班"_s);
        QCOMPARE(roster->className, u"四3班"_s);
        QVERIFY(roster->warnings.value(0).contains(u"说明"));
    }

    void refusesNoneAndTooMany()
    {
        QVERIFY(!parseRoster(u"学号,姓名\n"_s));
        QVERIFY(!parseRoster(u"学号,性别\n1,男\n2,女"_s));
        QVERIFY(!parseRoster(u"学号\n1\n2"_s));
        QVERIFY(!parseRoster(u"Number\n1\n2"_s));
        QVERIFY(!parseRoster({}));
        QCOMPARE(parseRoster(u"张三\n"_s.repeated(maxPupils))->pupils.size(), maxPupils);
        QVERIFY(parseRoster(u"张三\n"_s.repeated(maxPupils + 1)).error().message.contains(u"2000"));
    }
};

WS_TEST(RosterTest)
#include "roster_test.moc"
