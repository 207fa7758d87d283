// What stands around an exercise, and how a sheet keeps to its page.
#include "tests/support/jobs.h"
#include "tests/support/test.h"

namespace ws::test {

class FrameTest : public QObject
{
    Q_OBJECT

    static Job jobOfPreset(const QString &generator, const QString &id, const QJsonObject &changes)
    {
        Preset preset = *findPreset(generatorNamed(generator), id);
        preset.values = merged(preset.values, changes);
        return *makeJob(preset);
    }

    static int pagesOfFirst(const Job &job) { return job.sheets().first().body->pageCount(); }

private Q_SLOTS:
    void theInstructionIsPrintedOnceWhateverTheBlanks()
    {
        for (const QString &blanks : {u"name"_s, u"name,date"_s, u"name,class,date,score"_s}) {
            const auto job = makeJob(u"arithmetic"_s, u"count=20 header_blanks="_s + blanks);
            QCOMPARE(wordsOn(job->page(0)).count(u"Work these out."), 1);
        }
        const QString own = wordsOn(makeJob(u"arithmetic"_s, u"instruction=Quickly!"_s)->page(0));
        QVERIFY(own.contains(u"Quickly!") && !own.contains(u"Work these out."));
    }

    void anInstructionNeverCostsAPage()
    {
        for (int count = 60; count < 130; count += 4) {
            const QString sums = u"columns=4 count=%1 header_blanks="_s.arg(count);
            QCOMPARE(pagesOfFirst(*makeJob(u"arithmetic"_s, sums + u"name,class,date,score"_s)),
                     pagesOfFirst(*makeJob(u"arithmetic"_s, sums + u"name"_s)));
        }
    }

    void theFootIsOnTheLastPageOfTheSheetAlone()
    {
        const auto job = makeJob(u"arithmetic"_s, u"count=150 footer=stars,signature"_s);
        QCOMPARE(pagesOfFirst(*job), 2);
        for (int leaf = 0; leaf < job->leaves().size(); ++leaf) {
            const QString words = wordsOn(job->page(leaf));
            QCOMPARE(words.contains(u"Parent's signature:"), leaf == 1);
            QCOMPARE(words.contains(u"How I did:"), leaf == 1);
        }
    }

    void onlyAShortListGetsLinesForCorrections()
    {
        const auto wordsWith = [](const QString &settings) {
            const auto job = makeJob(u"dictation"_s, u"words=animals "_s + settings);
            return pagesOfFirst(*job) == 1 ? wordsOn(job->page(0)) : u"two pages"_s;
        };
        QVERIFY(wordsWith(u"count=4"_s).contains(u"Corrections"));
        QVERIFY(!wordsWith(u"count=4 fill_page=false"_s).contains(u"Corrections"));
        QVERIFY(!wordsWith(u"count=20"_s).contains(u"Corrections"));
    }

    void aPresetIsShortenedWithAWarning()
    {
        const Job job = jobOfPreset(u"copybook"_s, u"write_words"_s, {{u"two_up"_s, true}});
        QCOMPARE(pagesOfFirst(job), 1);
        QVERIFY(job.warnings().join(u' ').contains(u"%1 of its 40"_s.arg(questionsOf(job).size())));

        const Job whole = jobOfPreset(u"copybook"_s, u"write_words"_s,
                                      {{u"two_up"_s, true}, {u"as_on_a4"_s, false}});
        QCOMPARE(questionsOf(whole).size(), 40);
        QCOMPARE(whole.warnings(), QStringList());
    }

    void noPupilLosesANameLabel()
    {
        QJsonArray pupils;
        for (char name = 'A'; name <= 'U'; ++name)
            pupils.append(QJsonObject{{u"name"_s, u"Ann "_s + QLatin1Char(name)}});
        const Job job =
            jobOfPreset(u"cards"_s, u"name_labels"_s, {{u"pupils"_s, pupils}, {u"two_up"_s, true}});
        QCOMPARE(questionsOf(job).size(), pupils.size());
    }

    void theOnlyPuzzleIsNotToBeDropped()
    {
        const Job job = jobOfPreset(u"crossword"_s, u"challenge"_s, {{u"two_up"_s, true}});
        const QString warnings = job.warnings().join(u' ');
        QVERIFY2(warnings.contains(u"put less into it") && !warnings.contains(u"drop"),
                 qUtf8Printable(warnings));
    }

    void theTeachersOwnWordsAreNeverDropped()
    {
        const QString sample =
            findPreset(generatorNamed(u"copybook"_s), u"write_words"_s)->values[u"text"].toString();
        const Job job = jobOfPreset(u"copybook"_s, u"write_words"_s,
                                    {{u"two_up"_s, true}, {u"text"_s, sample + u" 雪人"_s}});
        QCOMPARE(questionsOf(job).size(), 41);
        QVERIFY(pagesOfFirst(job) > 1);
    }
};

WS_TEST(FrameTest)

} // namespace ws::test

#include "test_frame.moc"
