// Headings and sayings in the teacher's text.
#include "tests/generators/copybook/sections.h"
#include "tests/support/test.h"

using namespace ws;
using namespace ws::test::sections;

namespace {

QString twoLessons()
{
    return u"第1课 四季\n春风 夏雨 秋霜 冬雪\n# 识字二\n青草 红花 游鱼 飞鸟"_s;
}

QString askedIn(const QString &text)
{
    QStringList all;
    for (const Question &question : sectionOf(u"write_words"_s, text, inOrder()).dealt.questions)
        all += question.answers;
    return all.join(u'|');
}

} // namespace

class LessonTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void printsHeadingsAndNeverAsksThem()
    {
        const Fields fields = book().fields();
        const auto modes = std::ranges::find(fields, u"mode"_s, &Field::key);
        for (const Choice &mode : std::get<ChoiceKind>(modes->kind).choices) {
            if (mode.id == u"blank")
                continue;
            const bool isEnglish = mode.id == u"english";
            const Section section =
                sectionOf(mode.id, isEnglish ? u"第1课 四季\ncat\n# 识字二\ndog"_s : twoLessons(),
                          {{u"rows"_s, 1}});
            for (const QString &word : u"课 季 识 kè jì shí"_s.split(u' '))
                QVERIFY2(!listed(section).split(u'=').first().contains(word), qPrintable(mode.id));
            for (const bool mixed : {false, true}) {
                const auto sheet = sheetOf(section, mixed);
                WS_VERIFY_OK(sheet);
                QStringList texts;
                for (int page = 0; page < (*sheet)->pageCount(); ++page)
                    texts += test::texts((*sheet)->page(page), Side::Sheet);
                QVERIFY2(texts.count(u"第1课 四季") == 1 && texts.count(u"识字二") == 1,
                         qPrintable(mode.id));
                QCOMPARE((*sheet)->content()[u"characters"].toArray().size(), isEnglish ? 0 : 16);
            }
        }
    }

    void shufflesWithinEachLesson()
    {
        Section section = sectionOf(u"listening"_s, twoLessons(), {{u"pinyin"_s, false}});
        QCOMPARE(printed(section), u"第1课 四季|1.|2.|3.|4.|识字二|1.|2.|3.|4.|Corrections"_s);
        QStringList first;
        for (const Question &question : section.dealt.questions.first(4))
            first += question.answers;
        const QStringList typed = u"春风 夏雨 秋霜 冬雪"_s.split(u' ');
        QVERIFY(first != typed && std::ranges::is_permutation(first, typed));

        // A heading outlasts its first word, and an edit.
        section.dealt.questions.removeAt(4);
        QCOMPARE(edit(section, 4, u"白云"_s), QString());
        QCOMPARE(printed(section), u"第1课 四季|1.|2.|3.|4.|识字二|1.|2.|3.|Corrections"_s);
    }

    void namesTheSheetByALoneHeading()
    {
        const QString text = u"# 第3课 长(chang2)城\n春风"_s;
        const Section words = sectionOf(u"words"_s, text);
        QCOMPARE((*sheetOf(words))->title(), u"第3课 长城"_s);
        QCOMPARE(printed(words), QString());
        QCOMPARE(printed(words, Side::Sheet, true), u"Word practice|第3课 长城"_s);
        QCOMPARE((*sheetOf(sectionOf(u"write_words"_s, text)))->title(),
                 u"Read pinyin, write words · 第3课 长城"_s);

        // As does the only heading of a workbook's day.
        Section day = sectionOf(u"words"_s, twoLessons());
        day.dealt.questions = day.dealt.questions.last(4);
        QCOMPARE((*sheetOf(day))->title(), u"识字二"_s);
        QVERIFY(warned(sectionOf(u"words"_s, text + u"\n# 第4课"_s)).endsWith(u"left out: 第4课"));
    }

    void aNumberOrASentenceIsNoLessonInTheTitle()
    {
        for (const QString &heading : {u"3"_s, u"春天来了"_s.repeated(11)}) {
            const Section section = sectionOf(u"write_words"_s, u"# %1\n春天 花朵"_s.arg(heading));
            QCOMPARE((*sheetOf(section))->title(), u"Read pinyin, write words"_s);
        }
    }

    void keepsASayingWhole()
    {
        QCOMPARE(askedIn(u"荷花\n有志者，事竟成\n2. 三人行, 必有我师焉。\n百尺竿头，更进一步"_s),
                 u"荷花|有志者，事竟成|三人行，必有我师焉|百尺竿头，更进一步"_s);
        QCOMPARE(askedIn(u"荷花，池塘\n图书馆，动物园\n一心一意，五颜六色"_s),
                 u"荷花|池塘|图书馆|动物园|一心一意|五颜六色"_s);
        QCOMPARE(askedIn(u"荷花 有志者，事竟成"_s), u"荷花|有志者|事竟成"_s);

        Section section = sectionOf(u"write_words"_s, u"有志者，事竟成"_s);
        QCOMPARE(printed(section), u"，|Corrections"_s);
        QCOMPARE(warned(section), QString());
        QCOMPARE(edit(section, 0, u"满招损，谦受益"_s), QString());
        QCOMPARE(listed(section), u"mǎn zhāo sǔn qiān shòu yì=满招损，谦受益"_s);
    }
};

WS_TEST(LessonTest)
#include "lesson_test.moc"
