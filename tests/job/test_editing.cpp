// Kept questions, and what survives a change of settings.
#include "core/job/editing.h"
#include "tests/support/jobs.h"
#include "tests/support/test.h"

namespace ws::test {

namespace {

/// One question a letter. A capital is kept.
Questions lettered(const QString &letters)
{
    Questions questions;
    for (const QChar letter : letters)
        questions.append({.text = QString(letter.toLower()), .kept = letter.isUpper()});
    return questions;
}

QString spelledOut(const Questions &questions)
{
    QString letters;
    for (const Question &question : questions)
        letters += question.kept ? question.text.toUpper() : question.text;
    return letters;
}

} // namespace

class EditingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void keptQuestionsTakeTheirPlaces_data()
    {
        QTest::addColumn<QString>("fresh");
        QTest::addColumn<QString>("old");
        QTest::addColumn<QString>("expected");
        QTest::newRow("in place") << u"wxyz"_s << u"aBcD"_s << u"wByD"_s;
        QTest::newRow("a twin gives way") << u"dcba"_s << u"aBcd"_s << u"dBca"_s;
        QTest::newRow("twins of each other") << u"bacd"_s << u"ABcd"_s << u"ABcd"_s;
        QTest::newRow("fewer now") << u"xy"_s << u"abcD"_s << u"xD"_s;
        QTest::newRow("more kept than asked for") << u"x"_s << u"AbC"_s << u"AC"_s;
    }
    void keptQuestionsTakeTheirPlaces()
    {
        QFETCH(const QString, fresh);
        QFETCH(const QString, old);
        QTEST(spelledOut(withKept(lettered(fresh), lettered(old))), "expected");
    }

    void anEditedWordTakesThePlaceOfItsOriginal()
    {
        Questions old = lettered(u"aXc"_s);
        old[1].replaces = u"b"_s;
        QCOMPARE(spelledOut(withKept(lettered(u"bca"_s), old)), u"cXa");
        QCOMPARE(spelledOut(withKept(lettered(u"bcx"_s), old)), u"bXc");
    }

    void anEditOfOnePupilLeavesTheClassAlone()
    {
        const Preset preset{
            .generator = &generatorNamed(u"sudoku"_s),
            .values = {{u"size"_s, 4}, {u"class_set"_s, u"versions"_s}, {u"versions"_s, 30}}};
        const auto before = jobOf(freshWorksheet(preset, 1));
        const auto after = jobOf({preset, *withAnother(*before, {7, 0, 2}, 9)});
        for (int sheet = 0; sheet < 30; ++sheet)
            QCOMPARE(after->sheets()[sheet].code == before->sheets()[sheet].code, sheet != 7);
        QCOMPARE(after->whoseSheet(7), u"No. 8");
    }

    void aPupilsQuestionsFollowThemDownTheList()
    {
        const auto withClass = [](const QStringList &names) {
            return completedValues(allFields(generatorNamed(u"arithmetic"_s)),
                                   merged(classOf(names), {{u"class_set"_s, u"each"_s}}));
        };
        const Preset preset{.generator = &generatorNamed(u"arithmetic"_s),
                            .values = withClass({u"Ann"_s, u"Bo"_s, u"Cy"_s})};
        const auto before = jobOf(freshWorksheet(preset, 1));
        Worksheet saved = exactWorksheet(preset, *before);
        changeEntry(saved, 0, withClass({u"Di"_s, u"Cy"_s, u"Ann"_s}));
        changeEntry(saved, 0,
                    merged(withClass({u"Di"_s, u"Cy"_s, u"Anne"_s}), {{u"paper"_s, u"Letter"_s}}));
        const auto after = jobOf(saved);
        QCOMPARE(after->sheets()[2].code, before->sheets()[0].code);
        QCOMPARE(after->sheets()[1].code, before->sheets()[2].code);
        QVERIFY(after->sheets()[0].code != after->sheets()[2].code);
    }

    void aSharedSheetSaysHowManyShareIt()
    {
        const auto job =
            makeJob(u"maze"_s, u"class_set=ab"_s, classOf({u"Ann"_s, u"Bo"_s, u"Cy"_s}));
        QCOMPARE(job->whoseSheet(0), u"Set A · shared by 2 pupils");
        QCOMPARE(job->whoseSheet(1), u"Bo · Set B");
    }

    void onePartOfASectionIsRenewedAlone()
    {
        const auto job = makeJob(u"arithmetic"_s, u"count=5 sections.1.count=5"_s);
        const Questions before = questionsOf(*job);
        const Questions after =
            withNewPart(*job, {0, 0, 6}, 3)->first().held.first().dealt.questions;
        QVERIFY(after.first(5) == before.first(5));
        QVERIFY(after.size() == 10 && after.last(5) != before.last(5));
    }
};

WS_TEST(EditingTest)

} // namespace ws::test

#include "test_editing.moc"
