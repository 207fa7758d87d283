#include "core/base/language.h"
#include "core/output/job_pages.h"
#include "core/output/svg_writer.h"
#include "core/store/workbook.h"
#include "tests/support/jobs.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

namespace ws::test {

namespace {

Workbook sumsAndMazes(const QJsonObject &values)
{
    return {
        values,
        {{{.generator = &generatorNamed(u"arithmetic"_s)}},
         {{.generator = &generatorNamed(u"maze"_s), .values = {{u"orientation"_s, u"landscape"_s}}},
          2}}};
}

Result<Job> bookJob(const Workbook &workbook)
{
    return jobOf(freshWorksheet(workbook, 1));
}

} // namespace

class WorkbookTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aHolidayBookHasACoverDatesNumbersAndKeys()
    {
        const auto job = bookJob(sumsAndMazes({{u"title"_s, u"Winter"_s},
                                               {u"days"_s, 30},
                                               {u"first_date"_s, u"2027-01-29"_s},
                                               {u"weekdays_only"_s, true}}));
        WS_VERIFY_OK(job);
        QCOMPARE(leavesOf(*job, Part::Sheets).size(), 1 + 90);
        QCOMPARE(job->keyLeafCount(), 90);
        QVERIFY(wordsOn(job->page(0)).contains(u"Winter"));
        const QString secondDay = wordsOn(job->page(4));
        for (const QString &expected : {u"Day 2"_s, u"Mon 1 Feb"_s, u"Page 4 of 90"_s})
            QVERIFY2(secondDay.contains(expected), qPrintable(expected));
        QSet<QString> codes;
        for (const Sheet &sheet : job->sheets())
            codes.insert(sheet.code);
        QCOMPARE(codes.size(), 90);
        QCOMPARE(job->page(2).sizeMm, QSizeF(210, 297));
    }

    void aKeyNamesThePagesThatItAnswers()
    {
        const auto job = bookJob({{{u"cover"_s, false}},
                                  {{{.generator = &generatorNamed(u"staff"_s)}},
                                   {{.generator = &generatorNamed(u"maze"_s)}},
                                   {{.generator = &generatorNamed(u"sudoku"_s),
                                     .values = {{u"count"_s, 2}, {u"per_page"_s, u"1"_s}}}}}});
        const QList<int> keys = leavesOf(*job, Part::Keys);
        QCOMPARE(keys.size(), 2);
        QVERIFY(wordsOn(job->page(1)).contains(u"Page 2 of 4"));
        QVERIFY(wordsOn(job->page(keys[0])).split(u'\n').contains(u"Answers to page 2"));
        QVERIFY(wordsOn(job->page(keys[1])).contains(u"Answers to pages 3–4"));
    }

    void aCoverTitleLeavesNoCharacterAlone()
    {
        const auto cover = [](const QString &title) {
            return wordsOn(bookJob(sumsAndMazes({{u"title"_s, title}}))->page(0));
        };
        QVERIFY(cover(u"英语动物单词一周练"_s).startsWith(u"英语动物单词一周练\n"));
        QVERIFY(cover(u"一年级上册语文寒假作业天天练"_s)
                    .startsWith(u"一年级上册语文\n寒假作业天天练\n"));
    }

    void eachPupilGetsAWholeBook()
    {
        const auto job =
            bookJob(sumsAndMazes(merged(classOf({u"Ann"_s, u"Bo"_s}), {{u"days"_s, 2}})));
        QCOMPARE(leavesOf(*job, Part::Sheets).size(), 2 * 7);
        QCOMPARE(job->keyLeafCount(), 6);
        QVERIFY(wordsOn(job->page(7)).contains(u"Bo"));
        QVERIFY(wordsOn(job->page(8)).contains(u"Page 1 of 6"));
    }

    void aFileHoldsItsOwnLists()
    {
        const QJsonArray words{QJsonObject{{u"term"_s, u"quince"_s}, {u"meaning"_s, u"榅桲"_s}}};
        const Workbook saved{
            {{u"cover"_s, false}},
            {{{.generator = &generatorNamed(u"dictation"_s), .values = {{u"words"_s, words}}}}}};
        const QTemporaryDir folder;
        WS_VERIFY_OK(writeWorkbook(folder.filePath(u"a.wsbook"_s), saved));
        const auto opened = readWorkbook(folder.filePath(u"a.wsbook"_s));
        WS_VERIFY_OK(opened);
        QVERIFY(wordsOn(bookJob(*opened)->page(0)).contains(u"榅桲"));
        QCOMPARE(toSvg(bookJob(*opened)->page(0)), toSvg(bookJob(saved)->page(0)));
    }

    void faultsAreNamed()
    {
        QVERIFY(bookJob({}).error().message.contains(u"empty"));
        QVERIFY(bookJob(sumsAndMazes({{u"first_date"_s, u"2027-02-30"_s}}))
                    .error()
                    .message.contains(u"2027-02-30"));
        Workbook crowded = sumsAndMazes({});
        crowded.sheets[1].preset.values.insert(u"size", 150);
        QVERIFY(bookJob(crowded).error().message.contains(u"size"));
    }

    void theExamplesHaveAPageADayInBothLanguages()
    {
        QCOMPARE(exampleWorkbooks().size(), 8);
        for (const Language language : {Language::Chinese, Language::English}) {
            setLanguage(language);
            for (const QString &path : exampleWorkbooks()) {
                const auto workbook = readWorkbook(path);
                WS_VERIFY_OK(workbook);
                const auto job = bookJob(*workbook);
                WS_VERIFY_OK(job);
                QCOMPARE(job->warnings(), QStringList());
                QCOMPARE(leavesOf(*job, Part::Sheets).size(), 1 + daysOf(*workbook));
            }
        }
    }
};

WS_TEST(WorkbookTest)

} // namespace ws::test

#include "test_workbooks.moc"
