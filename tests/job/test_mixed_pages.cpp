// Sections that run on, and the parts of a test paper.
#include "core/base/language.h"
#include "core/output/export.h"
#include "core/page/marks.h"
#include "core/settings/values.h"
#include "tests/support/jobs.h"
#include "tests/support/test.h"

#include <QJsonDocument>

namespace ws::test {

namespace {

/// Each section is a generator and its settings, as on the command line.
Result<Job> mixedPage(const QStringList &sections, const QJsonObject &values = {})
{
    Workbook book{merged(emptyMixedPage().values, values)};
    for (const QString &section : sections) {
        QStringList words = section.split(u'|');
        Preset preset{&generatorNamed(words.takeFirst())};
        for (const QString &word : std::as_const(words)) {
            preset.values = *withSetting(entryFields(*preset.generator), preset.values,
                                         word.section(u'=', 0, 0), word.section(u'=', 1));
        }
        book.sheets.append({preset});
    }
    return jobOf(freshWorksheet(book, 1));
}

int pagesOfFirstSheet(const Job &job)
{
    return job.sheets().first().exercise->pageCount();
}

} // namespace

class MixedPagesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { setLanguage(Language::English); }

    void sumsWordsAndAMazeTakeOnePage()
    {
        setLanguage(Language::Chinese);
        const auto job =
            mixedPage({u"arithmetic|count=20"_s,
                       u"copybook|mode=write_words|text=春天 朋友 学校 老师 花朵 太阳 月亮 小鸟"_s,
                       u"maze|title=帮小兔回家"_s});
        WS_VERIFY_OK(job);
        QCOMPARE(pagesOfFirstSheet(*job), 1);
        const QString words = wordsOn(job->page(0));
        for (const QString &heading : {u"\n一、"_s, u"\n二、"_s, u"\n三、帮小兔回家\n"_s})
            QVERIFY2(words.contains(heading), qUtf8Printable(words));
        const QJsonArray members = QJsonDocument::fromJson(toJson(*job))[u"sheets"].toArray();
        QCOMPARE(members.size(), 3);
        QCOMPARE(members[1][u"questions"].toArray().size(), 8);
    }

    void smallPuzzlesStandSideBySide()
    {
        const auto job = mixedPage({u"sudoku|size=4|count=1"_s, u"maze"_s});
        const QList<QuestionTag> tags = questionTags(job->page(0).drawing);
        QCOMPARE(tags.size(), 2);
        QVERIFY(tags[0].box.right() < tags[1].box.left());
        QCOMPARE(tags[0].box.top(), tags[1].box.top());
    }

    void aTestPaperHasItsLinesMarksAndTotal()
    {
        const QStringList sections{u"arithmetic|count=8|points=40|title=Sums"_s,
                                   u"sudoku|count=1|points=25|title=B. Puzzle"_s};
        const QStringList table = wordsOn(mixedPage(sections, {{u"school"_s, u"Hill School"_s},
                                                               {u"subtitle"_s, u"Unit 3"_s},
                                                               {u"score_table"_s, true}})
                                              ->page(0))
                                      .split(u'\n');
        for (const QString &line : {u"Hill School"_s, u"Unit 3"_s, u"A. Sums (40 marks)"_s,
                                    u"B. Puzzle (25 marks)"_s, u"Total"_s, u"65"_s})
            QVERIFY2(table.contains(line), qPrintable(line));
        QVERIFY(wordsOn(mixedPage(sections)->page(0)).contains(u"Total: 65 marks"));
    }

    void headingsAndLinesNameThePupil()
    {
        const auto job =
            mixedPage({u"sudoku|count=1|title=For {name}|instruction=Go, {name}!"_s},
                      merged(classOf({u"Ann"_s, u"Bo"_s}), {{u"subtitle"_s, u"By {name}"_s}}));
        const QStringList lines = wordsOn(job->page(1)).split(u'\n');
        QVERIFY(lines.contains(u"For Bo") && lines.contains(u"Go, Bo!")
                && lines.contains(u"By Bo"));
        QVERIFY(questionsOf(*job, 0) == questionsOf(*job, 1));
    }

    void aLongTitleWrapsAndStaysLarge()
    {
        const QString title =
            u"二〇二六至二〇二七学年度第一学期三年级数学期末综合质量检测试卷（含附加题与思考题）"_s;
        const auto job = makeJob(u"maze"_s, {}, {{u"title"_s, title}});
        QStringList lines;
        forEachMark(job->page(0).drawing, Side::Sheet,
                    {.text = [&](const TextItem &item, const Placing &) {
                        if (item.font.sizeMm > 16 * mmPerPoint)
                            lines.append(item.text);
                    }});
        QCOMPARE(lines.size(), 2);
        QCOMPARE(lines.join(QString()), title);
    }

    void fittingTightensOrSaysWhatToDrop()
    {
        const auto withSums = [](int count, bool fit) {
            return mixedPage({u"arithmetic|count=%1"_s.arg(count), u"maze|title=Way out"_s},
                             {{u"one_page"_s, fit}});
        };
        int count = 20;
        while (pagesOfFirstSheet(*withSums(count, false)) == 1)
            count += 4;
        QCOMPARE(pagesOfFirstSheet(*withSums(count, true)), 1);
        QCOMPARE(withSums(count, true)->warnings(), QStringList());
        const auto crowded = withSums(110, true);
        QCOMPARE(pagesOfFirstSheet(*crowded), 2);
        QVERIFY2(crowded->warnings().join(u' ').contains(u"1 from “B. Way out”"),
                 qUtf8Printable(crowded->warnings().join(u' ')));
    }

    void sectionsAreCountedInTheLanguage()
    {
        QCOMPARE(sectionMark(25) + sectionMark(26), u"Z27");
        setLanguage(Language::Chinese);
        QCOMPARE(QStringList({sectionMark(0), sectionMark(9), sectionMark(11), sectionMark(19),
                              sectionMark(98)})
                     .join(u' '),
                 u"一 十 十二 二十 九十九");
    }
};

WS_TEST(MixedPagesTest)

} // namespace ws::test

#include "test_mixed_pages.moc"
