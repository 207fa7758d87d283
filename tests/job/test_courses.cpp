// Workbooks that go through a list, climb, and fold.
#include "core/output/job_pages.h"
#include "tests/support/jobs.h"
#include "tests/support/test.h"

#include <QRegularExpression>

namespace ws::test {

namespace {

Workbook bookOf(const QString &generator, const QJsonObject &values, int days, Course course = {})
{
    return {
        {{u"days"_s, days}, {u"cover"_s, false}},
        {{{.generator = &generatorNamed(generator), .values = values}, 1, {}, std::move(course)}}};
}

QJsonObject sumsOf(const QJsonObject &part)
{
    return {{u"sections"_s, QJsonArray{part}}};
}

/// For each day.
QList<QStringList> askedIn(const Job &job, bool answers = false)
{
    QList<QStringList> days;
    for (int sheet = 0; sheet < job.sheets().size(); ++sheet) {
        QStringList &day = days.emplaceBack();
        for (const Question &question : questionsOf(job, sheet))
            day.append(answers ? question.answers.value(0) : question.text);
    }
    return days;
}

QStringList joined(const QList<QStringList> &days)
{
    QStringList all;
    for (const QStringList &day : days)
        all += day;
    return all;
}

qsizetype distinct(const QStringList &texts)
{
    return QSet(texts.begin(), texts.end()).size();
}

} // namespace

class CourseTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aListIsGoneThroughBeforeAnyWordReturns()
    {
        QJsonArray words;
        for (int index = 0; index < 27; ++index) {
            const QString term = u"w%1%2"_s.arg(QChar(u'a' + index / 9), QChar(u'a' + index % 9));
            words.append(QJsonObject{{u"term"_s, term}, {u"meaning"_s, u"词%1"_s.arg(index)}});
        }
        const Workbook book = bookOf(u"dictation"_s, {{u"words"_s, words}, {u"count"_s, 6}}, 9);
        for (Seed seed = 1; seed <= 10; ++seed) {
            const auto job = jobOf(freshWorksheet(book, seed));
            WS_VERIFY_OK(job);
            const QList<QStringList> days = askedIn(*job, true);
            QCOMPARE(distinct(joined(days.first(4))), 24);
            QCOMPARE(distinct(joined(days.first(5))), 27);
            for (const QString &word : joined(days))
                QCOMPARE(joined(days).count(word), 2);
        }
    }

    void aCopybookSharesOutItsText()
    {
        const QJsonObject text{{u"text"_s, u"春 夏 秋 冬 山 水"_s}};
        const auto job = jobOf(freshWorksheet(bookOf(u"copybook"_s, text, 4, {2}), 1));
        WS_VERIFY_OK(job);
        QStringList days;
        for (const QStringList &day : askedIn(*job))
            days.append(day.join(QString()));
        QCOMPARE(days.join(u' '), u"春夏 秋冬 山水 春夏");
    }

    void sumsDoNotRepeatWhileThePoolLasts()
    {
        // There are 36 additions that carry within 20.
        const Workbook book =
            bookOf(u"arithmetic"_s, sumsOf({{u"skill"_s, u"carry_20"_s}, {u"count"_s, 9}}), 8);
        for (Seed seed = 1; seed <= 10; ++seed) {
            const auto job = jobOf(freshWorksheet(book, seed));
            WS_VERIFY_OK(job);
            QCOMPARE(distinct(joined(askedIn(*job).first(4))), 36);
            QCOMPARE(distinct(askedIn(*job).last()), 9);
        }
    }

    void aRangeClimbsAndSurvivesSaving()
    {
        const Course course{0, {u"sections.0.max"_s, {u"10"_s, u"100"_s, u"1000"_s}}};
        const Workbook book = bookOf(u"arithmetic"_s, sumsOf({{u"count"_s, 20}}), 6, course);
        const auto reopened = workbookFromJson(workbookToJson(book));
        WS_VERIFY_OK(reopened);
        const auto job = jobOf(freshWorksheet(*reopened, 1));
        WS_VERIFY_OK(job);
        const QList<int> limits{0, 10, 100, 1000};
        for (int day = 0; day < 6; ++day) {
            int largest = 0;
            const QString sums = (askedIn(*job)[day] + askedIn(*job, true)[day]).join(u' ');
            for (const QString &number : sums.split(QRegularExpression(uR"(\D+)"_s)))
                largest = std::max(largest, number.toInt());
            QVERIFY2(largest > limits[day / 2] && largest <= limits[day / 2 + 1], qPrintable(sums));
        }
    }

    void aClimbRunsThroughEveryRungBetweenItsEnds()
    {
        const Ladder levels{u"level"_s, {}, {{u"a"_s}, {u"b"_s}, {u"c"_s}, {u"d"_s}}};
        QCOMPARE(climbBetween(levels, u"b"_s, u"d"_s).steps.join(u' '), u"b c d");
        QCOMPARE(climbBetween(levels, u"b"_s, u"a"_s).steps.join(u' '), u"b a");
        const Ladder range{u"max"_s, {}, {}, {}, 1, 100};
        QCOMPARE(climbBetween(range, u"10"_s, u"500"_s).steps.join(u' '),
                 u"10 20 30 40 50 60 70 80 90 100");
        const auto refused =
            jobOf(freshWorksheet(bookOf(u"maze"_s, {}, 2, {0, {u"wall_mm"_s, {u"1"_s}}}), 1));
        QVERIFY(refused.error().message.contains(u"wall_mm cannot climb"));
    }

    void oneDayChangesAlone()
    {
        const Workbook book = bookOf(u"arithmetic"_s, sumsOf({{u"count"_s, 10}}), 3);
        const auto before = jobOf(freshWorksheet(book, 1));
        WS_VERIFY_OK(before);
        Worksheet worksheet = exactWorksheet(book, *before);
        changeCourse(worksheet, 0,
                     courseWithDay(book, 0, 1, sumsOf({{u"skill"_s, u"multiply_9"_s}})));
        const auto after = jobOf(*worksheetFromJson(worksheetToJson(worksheet)));
        WS_VERIFY_OK(after);
        QCOMPARE(askedIn(*after)[0], askedIn(*before)[0]);
        QCOMPARE(askedIn(*after)[1].filter(u"×"_s), askedIn(*after)[1]);
        QCOMPARE(askedIn(*after)[2], askedIn(*before)[2]);
    }

    void aFoldedBookletReadsInOrderAtTrueSize()
    {
        Workbook book = bookOf(u"staff"_s, {}, 6);
        book.values = merged(book.values, {{u"cover"_s, true}, {u"booklet"_s, true}});
        const auto job = jobOf(freshWorksheet(book, 1));
        WS_VERIFY_OK(job);
        QStringList sides;
        for (const int leaf : leavesOf(*job, Part::Sheets)) {
            for (const Slot &slot : job->leaves()[leaf].parts)
                sides.append(slot.isEmpty() ? u"-"_s : QString::number(slot.first().number));
            const Page page = job->page(leaf);
            QCOMPARE(page.sizeMm, QSizeF(297, 210));
            for (const Item &item : page.drawing.items())
                QCOMPARE(std::get<GroupItem>(item.shape).transform.determinant(), 1.0);
        }
        // The cover is 0.
        QCOMPARE(sides.join(u' '), u"- 0 1 6 5 2 3 4");
        QVERIFY(runOf(*job).twoSided);
    }
};

WS_TEST(CourseTest)

} // namespace ws::test

#include "test_courses.moc"
