// The order of pages, and their places on paper.
#include "core/job/frame.h"
#include "core/job/sheet_code.h"
#include "core/output/job_pages.h"
#include "core/page/marks.h"
#include "tests/support/jobs.h"
#include "tests/support/sheets.h"
#include "tests/support/test.h"

namespace ws::test {

namespace {

/// A letter for each page: S for a sheet, K for a key and - for a blank back.
QString outline(const Job &job, const PrintRun &run)
{
    const auto pages = pagesOf(job, run);
    QString letters;
    for (int index = 0; pages && index < pages->count; ++index) {
        const Page page = pages->page(index);
        if (page.drawing.items().empty())
            letters += u'-';
        else
            letters += page.side == Side::Key ? u'K' : u'S';
    }
    return letters;
}

QString outline(const QString &settings, const QJsonObject &more = {})
{
    const auto job = makeJob(u"maze"_s, u"size=5 "_s + settings, more);
    return outline(*job, runOf(*job));
}

/// Where each text that holds `words` starts, and how much it is scaled.
QList<std::pair<QPointF, double>> placesOf(const Page &page, const QString &words)
{
    QList<std::pair<QPointF, double>> places;
    forEachMark(page.drawing, page.side, {.text = [&](const TextItem &item, const Placing &at) {
                    if (item.text.contains(words))
                        places.append(
                            {at.transform.map(item.origin), std::sqrt(at.transform.determinant())});
                }});
    return places;
}

} // namespace

class PagesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theUsualBodyIsWhatGeneratorsAreTestedIn()
    {
        const JobSpec spec = makeJob(u"maze"_s)->spec();
        QCOMPARE(Frame(spec, spec.entries[0].sheet).body().size(), a4Area());
    }

    void keysComeWhereTheyAreAskedFor()
    {
        QCOMPARE(outline(u"class_set=ab"_s), u"SS");
        QCOMPARE(outline(u"class_set=ab answers=after"_s), u"SSKK");
        QCOMPARE(outline(u"class_set=ab answers=only"_s), u"KK");
        QCOMPARE(outline(u"class_set=versions versions=5 answers=only keys_per_page=2"_s), u"KKK");
        QCOMPARE(outline(u"class_set=versions versions=5 answers=only keys_per_page=4"_s), u"KK");
        QCOMPARE(outline(u"copies=45 answers=after"_s), QString(45, u'S') + u'K');
        QVERIFY(!pagesOf(*makeJob(u"staff"_s), {Part::Keys}));
    }

    void keysAloneCanBeAskedForInCopies()
    {
        QCOMPARE(outline(u"copies=45 answers=only"_s), u"K");
        QCOMPARE(outline(*makeJob(u"maze"_s), {.part = Part::Keys, .keyCopies = 3}), u"KKK");
    }

    void twoKeysOnAPageAreReadInOrder()
    {
        const auto job = makeJob(u"maze"_s, u"class_set=ab keys_per_page=2"_s);
        const Page page = job->page(leavesOf(*job, Part::Keys).first());
        const auto along = [&](const QString &words) { return placesOf(page, words)[0].first.y(); };
        // The title stands left of the version, so this is the way in which lines are read.
        const double rightwards = along(u"Set A"_s) - along(u"Answers"_s);
        QVERIFY((along(u"Set B"_s) - along(u"Set A"_s)) * rightwards > 0);
    }

    void aKeySaysWhoseItIs()
    {
        const auto lastKey = [](const QString &settings) {
            const auto job = makeJob(u"maze"_s, settings, classOf({u"Ben"_s, u"Ben"_s}));
            return wordsOn(job->page(leavesOf(*job, Part::Keys).last()));
        };
        QVERIFY(lastKey(u"class_set=each"_s).contains(u"Ben (2)"));
        QVERIFY(!lastKey(u"title={name}"_s).contains(u"Ben"));
        QVERIFY(lastKey(u"show_title=false"_s).contains(u"Answers"));
    }

    void twoSidedStartsEachPupilAndTheKeysOnANewLeaf()
    {
        const QJsonObject pupils = classOf({u"Ann"_s, u"Bo"_s});
        QCOMPARE(outline(u"two_sided=true answers=after"_s, pupils), u"S-S-K");
        QCOMPARE(outline(u"two_sided=true answers=after count=2 per_page=1"_s, pupils), u"SSSSKK");
        QCOMPARE(outline(u"two_sided=true count=3 per_page=1 copies=2"_s), u"SSS-SSS");
    }

    void aRangeIsAppliedBeforeCopies()
    {
        const auto job = makeJob(u"maze"_s, u"size=5 count=3 per_page=1"_s);
        QCOMPARE(outline(*job, {Part::Both, 2, false, QPageRanges::fromString(u"2-4"_s)}),
                 u"SSSSK");
        QVERIFY(!pagesOf(*job, {Part::Both, 1, false, QPageRanges::fromString(u"7"_s)}));
    }

    void twoSheetsShareALeafAtTrueSize_data()
    {
        QTest::addColumn<QString>("paper");
        QTest::addColumn<QSizeF>("half");
        QTest::newRow("A5 on A4") << u"A4"_s << QSizeF(148.5, 210);
        QTest::newRow("A4 on A3") << u"A3"_s << QSizeF(210, 297);
        QTest::newRow("16K on 8K") << u"8K"_s << QSizeF(195, 270);
    }
    void twoSheetsShareALeafAtTrueSize()
    {
        QFETCH(const QString, paper);
        QFETCH(const QSizeF, half);
        const Page page = makeJob(u"maze"_s, u"two_up=true paper="_s + paper)->page(0);
        QCOMPARE(page.sizeMm, QSizeF(2 * half.width(), half.height()));
        const auto places = placesOf(page, u"Name"_s);
        QCOMPARE(places.size(), 2);
        QCOMPARE(places[1].first - places[0].first, QPointF(half.width(), 0));
        QCOMPARE(places[0].second, 1.0);
    }

    void halvesAreAlikeOrNeighbours()
    {
        QCOMPARE(outline(u"two_up=true copies=45"_s), QString(23, u'S'));
        const auto job = makeJob(u"maze"_s, u"two_up=true class_set=ab"_s);
        QVERIFY(placesOf(job->page(0), u"Set A"_s).value(0).first.x() < 148.5);
        QVERIFY(placesOf(job->page(0), u"Set B"_s).value(0).first.x() > 148.5);
        // Behind its own front, once the leaf is turned.
        QVERIFY(placesOf(job->page(0, Facing::Back), u"Set A"_s).value(0).first.x() > 148.5);
    }

    void theDialogsPaperLaysTheJobOutAgain()
    {
        JobSpec spec = makeJob(u"staff"_s)->spec();
        spec.setLeaf({209.9, 297.04});
        QCOMPARE(spec.leafSize(), QSizeF(210, 297));
        spec.setLeaf({279.4, 215.9});
        const Page page = Job::make(spec)->page(0);
        QCOMPARE(page.sizeMm, QSizeF(279.4, 215.9));
        QCOMPARE(placesOf(page, u"Name"_s).value(0).second, 1.0);
    }

    void aCodeReadsHoweverItIsTyped()
    {
        QCOMPARE(tidyCode(u" 7k3m o1lI "_s), u"7K3M-0111");
        QCOMPARE(tidyCode(u"７Ｋ３Ｍ－９ＸＱ２"_s), u"7K3M-9XQ2");
        QCOMPARE(tidyCode(sheetCode("a")), sheetCode("a"));
        QVERIFY(sheetCode("a") != sheetCode("b"));
    }
};

WS_TEST(PagesTest)

} // namespace ws::test

#include "test_pages.moc"
