#include "core/lists/saved.h"
#include "core/lists/words/topics.h"
#include "core/lists/words/vocabulary.h"
#include "core/lists/words/word_field.h"
#include "core/settings/values.h"
#include "tests/lists/samples.h"
#include "tests/support/test.h"

#include <QSet>

using namespace ws;
using namespace ws::lists;

class FilesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void readsRealFiles_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<int>("count");
        QTest::addColumn<QList<int>>("rows");
        QTest::addColumn<QString>("expected");
        QTest::newRow("UTF-8") << u"school-grade4-utf8.csv"_s << 60 << QList{0, 5, 57}
                               << u"meet=遇到@M1 | eleven=11@M1 | walk to = go to=步行到…去@M1"_s;
        QTest::newRow("GBK") << u"excel-gbk.csv"_s << 50 << QList{0, 36, 49}
                             << u"care=关心 | tut-=教 | tend=伸向"_s;
        QTest::newRow("text")
            << u"zhongkao-phonetics-bom.txt"_s << 50 << QList{0, 7, 42, 43}
            << u"a (an)=art. 一（个、件……）[ə, eɪ(ən)] | accident=n. 事故,意外[ˈæksɪdənt] | "
               u"am=v. be的人称形式之一[æm] | a.m./A.M.=n. 午前，上午"_s;
        QTest::newRow("xlsx")
            << u"pep-grade1.xlsx"_s << 53 << QList{0, 3}
            << u"book=n. 书籍；卷；帐簿；名册；工作簿 vt. 预订；登记[bʊk] | schoolbag=n. 书包[ˈskuːlbæɡ]"_s;
    }

    void readsRealFiles()
    {
        WS_NEED_OUTSIDE_DATA();
        QFETCH(QString, file);
        QFETCH(int, count);
        QFETCH(QList<int>, rows);
        QFETCH(QString, expected);
        const auto list = readWordListFile(test::outsideData(u"wordlists/"_s + file));
        WS_VERIFY_OK(list);
        QCOMPARE(list->entries.size(), count);
        QCOMPARE(list->allWarnings(), QStringList());
        Entries picked;
        for (const int row : rows)
            picked.append(list->entries[row]);
        QCOMPARE(test::shown(picked), expected);
        for (const Entry &entry : list->entries)
            QVERIFY2(!entry.meaning.isEmpty(), qUtf8Printable(entry.term));
    }

    void everyWayOfSavingGivesTheSameEntries()
    {
        const QString rows = u"ice cream|冰激凌\neleven|11\n\nT-shirt|T恤\no'clock|……点钟\n"_s;
        const QString expected = u"ice cream=冰激凌 | eleven=11 | T-shirt=T恤 | o'clock=……点钟"_s;
        for (const QString &top : {u""_s, u"英文|中文\n"_s, u"WORD|MEANING\n"_s, u"期末复习\n\n"_s,
                                   u"Word list|\nExported: 2024-03-01\n\nword|meaning\n"_s}) {
            for (const char *separator : {",", ";", "\t", ", ", " - ", " ", "，"}) {
                for (const char *lineEnd : {"\n", "\r\n", "\r"}) {
                    for (const char *encoding : {"UTF-8", "GB18030", "UTF-16LE"}) {
                        const QString text = QString(top + rows)
                                                 .replace(u'|', QString::fromUtf8(separator))
                                                 .replace(u'\n', QString::fromUtf8(lineEnd));
                        const QString actual = test::wordsIn(test::encoded(text, encoding));
                        QVERIFY2(actual == expected, qUtf8Printable(text + actual));
                    }
                }
            }
            QCOMPARE(test::wordsIn(
                         test::workbook({{u"Sheet1"_s, QString(top + rows).replace(u'\n', u'/')}})),
                     expected);
        }
    }

    void readsEachKindOfCell()
    {
        const QString strings = u"<si><r><t>ca</t></r><r><t>t</t></r></si>"
                                u"<si><t>猫_x000D_\n咪</t><rPh><t>ねこ</t></rPh></si>"_s;
        const QString rows =
            uR"(<row r="2"><c r="B2" t="s"><v>0</v></c><c r="D2" t="s"><v>1</v></c></row>
            <row><c r="B3" t="b"><v>1</v></c><c/><c t="str"><f>A1</f><v>真的</v></c></row>
            <row><c r="B4" t="str"><v>eleven</v></c><c r="D4"><v>1.1E1</v></c></row>)"_s;
        QCOMPARE(
            test::wordsIn(test::workbook({{u"S"_s, rows}}, strings)),
            u"cat=猫 咪 | TRUE=真的 | eleven=11 ! In line 3 a spreadsheet may have turned the word into capitals: TRUE"_s);
    }

    void sheetsAreUnits()
    {
        QCOMPARE(test::wordsIn(test::workbook({{u"Notes"_s, u"Read me/Made in March"_s},
                                               {u"U1"_s, u"cat|猫/dog|狗"_s},
                                               {u"Old"_s, u"hen|母鸡"_s, true},
                                               {u"U2"_s, u"pig|猪"_s}})),
                 u"cat=猫@U1 | dog=狗@U1 | pig=猪@U2 ! The sheet \"Notes\" was left out."_s);
    }

    void readsAWordDocument()
    {
        const QString body =
            u"<d><p><r><t>Unit 1</t></r></p><tbl>"
            u"<tr><tc><p><t>c</t><t>at</t></p></tc><tc><p><t>猫</t></p></tc></tr>"
            u"<tr><tc><p><t>dog</t></p></tc><tc><p><t>狗</t></p></tc></tr></tbl></d>"_s;
        QCOMPARE(test::wordsIn(test::zipped({{u"word/document.xml"_s, body.toUtf8()}})),
                 u"cat=猫@Unit 1 | dog=狗@Unit 1"_s);
    }

    void refusesWhatIsNoList()
    {
        const QByteArray good = test::workbook({{u"S"_s, u"cat|猫"_s}});
        QVERIFY(test::wordsIn(good.left(good.size() / 2)).contains(u"damaged"));
        QVERIFY(test::wordsIn(test::workbook({{u"S"_s, u"<row><c t='s'><v>9</v></c></row>"_s}}))
                    .contains(u"damaged"));
        QVERIFY(test::wordsIn(test::zipped({{u"a.txt"_s, "cat"}})).contains(u"paste"));
        QVERIFY(test::wordsIn("MIME-Version: 1.0\n\n<table><tr><td>cat").contains(u"web page"));
        QVERIFY(test::wordsIn(
                    test::zipped({{u"word/document.xml"_s, QByteArray(maxUnpackedBytes + 1, ' ')}}))
                    .contains(u"64 MB"));
        QVERIFY(test::wordsIn("\xd0\xcf\x11\xe0\xa1\xb1").contains(u"damaged"));
        QVERIFY(readWordListFile(u"no such.csv"_s).error().message.contains(u"no such.csv"));
    }

    void topicsCanBeAskedForByMeaning()
    {
        QVERIFY(topics().size() >= 12);
        for (const Topic &topic : topics()) {
            QSet<QString> meanings;
            for (const Entry &entry : topic.entries)
                meanings.insert(entry.meaning);
            meanings.remove({});
            QVERIFY2(meanings.size() == topic.entries.size(), qUtf8Printable(topic.id));
        }
    }

    void aSettingMayNameTopics()
    {
        struct Settings
        {
            Entries words = defaultWords();
        };
        Schema<Settings> schema;
        addWordField(schema, &Settings::words);
        const auto values = checkedValues(schema.fields(), {{u"words"_s, u"days,months"_s}});
        WS_VERIFY_OK(values);
        QCOMPARE(schema.read(*values).words.size(), 22);
        QCOMPARE(schema.read(*withSetting(schema.fields(), *values, u"words"_s, u"planets"_s))
                     .words.size(),
                 8);
        QVERIFY(checkedValues(schema.fields(), {{u"words"_s, u"dragons"_s}})
                    .error()
                    .message.contains(u"dragons"));
    }

    void savedListsComeBackWhole()
    {
        const Entries entries{{u"银行"_s, {}, u"yín háng"_s, u"第一课"_s},
                              {u"cat"_s, u"猫"_s, {}, {}, false}};
        WS_VERIFY_OK(saveWordList(u"上/下"_s, entries));
        QCOMPARE(*loadWordList(u"上/下"_s), entries);
        const QList<Pupil> pupils{{u"张三"_s, u"01"_s, false, u"三（2）班"_s}};
        WS_VERIFY_OK(saveClass(u"三（2）班"_s, pupils));
        QCOMPARE(*loadClass(u"三（2）班"_s), pupils);
    }
};

WS_TEST(FilesTest)
#include "files_test.moc"
