#include "core/lists/pupils/roster.h"
#include "tests/lists/samples.h"
#include "tests/support/test.h"

#include <QTemporaryFile>

using namespace ws;
using namespace ws::lists;

class RosterTest : public QObject
{
    Q_OBJECT

    /// `number:name@class`, parted by ` | `.
    static QString shown(const Roster &roster)
    {
        QStringList all;
        for (const Pupil &pupil : roster.pupils) {
            all.append((pupil.number.isEmpty() ? QString() : pupil.number + u':') + pupil.name
                       + (pupil.className.isEmpty() ? QString() : u'@' + pupil.className));
        }
        return all.join(u" | "_s);
    }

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
        add("Mary Ann\nTom\n<b>&\"../x", "Mary Ann | Tom | <b>&\"../x");
        add("<b>&\"../x", "<b>&\"../x");
        add("姓名\n<b>&\"../x\n阿依古丽·买买提", "<b>&\"../x | 阿依古丽·买买提");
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
        add("Mary,Smith\nTom,Jones", "Mary Smith | Tom Jones");
        add("张三,男,三1班,01\n李四,女,三1班,02", "01:张三@三1班 | 02:李四@三1班");
        add("1,张三,张大山\n2,李四,李大海", "1:张三 | 2:李四", 1);
        add("学号,姓名,性别\n1,张三,男\n2,,女\n合计,1人,", "1:张三", 2);
    }

    void readsText()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QFETCH(int, warnings);
        const auto roster = parseRoster(text);
        WS_VERIFY_OK(roster);
        QCOMPARE(shown(*roster), expected);
        QCOMPARE(roster->warnings.size(), warnings);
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
        QCOMPARE(shown(*roster), u"1:张三@四3班"_s);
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
