// Every generator's sheets as documents: saved, edited, pointed at, and mixed with any other's.
#include "core/generators/catalogue.h"
#include "core/job/editing.h"
#include "core/output/job_pages.h"
#include "core/output/svg_writer.h"
#include "core/page/marks.h"
#include "core/settings/values.h"
#include "core/store/worksheet.h"
#include "tests/conformance/trials.h"
#include "tests/support/extent.h"
#include "tests/support/jobs.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

namespace ws::test {

struct Specimen
{
    QString name;
    Worksheet worksheet;
    Job job;

    const Questions &questions() const { return questionsOf(job); }
};

namespace {

/// A dozen of the presets, and twice as many random settings, of which most must be taken.
QList<Specimen> specimensOf(const Generator &generator)
{
    constexpr int dozen = 12;
    constexpr int trials = 2 * dozen;
    const QList<QJsonObject> bases = presetValues(generator);
    QList<QJsonObject> all;
    for (qsizetype index = 0; index < bases.size(); index += 1 + bases.size() / dozen)
        all.append(bases[index]);
    const qsizetype presets = all.size();
    QList<Knob> knobs = knobsOf(generator);
    knobs.removeIf([](const Knob &knob) { return knob.field.group == Group::Class; });
    Random random(7);
    for (int trial = 0; trial < trials; ++trial)
        all.append(randomValues(bases, knobs, 3, random));

    QList<Specimen> specimens;
    for (qsizetype index = 0; index < all.size(); ++index) {
        const Worksheet worksheet =
            freshWorksheet(Preset{.generator = &generator, .values = all[index]}, index);
        const auto job = jobOf(worksheet);
        if (job)
            specimens.append({u"%1 %2"_s.arg(generator.id()).arg(index), worksheet, *job});
    }
    return (specimens.size() - presets) * 2 > trials ? specimens : QList<Specimen>();
}

QByteArray firstAndLastLeaf(const Job &job)
{
    return toSvg(job.page(0)) + toSvg(job.page(static_cast<int>(job.leaves().size()) - 1));
}

QList<QuestionTag> tagsOn(const Job &job, int leaf)
{
    return questionTags(job.page(leaf).drawing);
}

bool overlap(const QRectF &one, const QRectF &other)
{
    const QRectF common = one & other;
    return std::min(common.width(), common.height()) > 0.01;
}

/// Every question has a box on the paper, and no two boxes overlap.
QString pointingFault(const Job &job)
{
    QSet<std::pair<int, int>> seen;
    for (const int leaf : leavesOf(job, Part::Sheets)) {
        const QList<QuestionTag> tags = tagsOn(job, leaf);
        for (auto tag = tags.begin(); tag != tags.end(); ++tag) {
            if (!questionAt(job, {tag->sheet, tag->section, tag->question}))
                return u"a tag names no question"_s;
            if (!QRectF({}, job.leafSize()).contains(tag->box) || tag->box.isEmpty())
                return u"question %1 is off the paper"_s.arg(tag->question);
            if (std::any_of(tags.begin(), tag,
                            [&](auto &other) { return overlap(other.box, tag->box); }))
                return u"question %1 lies on another"_s.arg(tag->question);
            seen.insert({tag->section, tag->question});
        }
    }
    qsizetype count = 0;
    for (const Section &section : job.sheets().first().body->sections())
        count += section.dealt.questions.size();
    return seen.size() == count ? QString() : u"%1 of %2 can be hit"_s.arg(seen.size()).arg(count);
}

/// The ink of two sections, by the groups that the flow has made of their blocks.
QString sectionCollision(const Drawing &body)
{
    QList<std::pair<int, QRectF>> inks;
    for (const Item &item : body.items()) {
        const auto *group = std::get_if<GroupItem>(&item.shape);
        if (!group)
            continue;
        const int section = group->tag ? group->tag->section : -1;
        const QRectF ink = group->transform.mapRect(inkExtent(*group->drawing));
        for (const auto &[other, box] : std::as_const(inks)) {
            if (other != section && overlap(box, ink))
                return u"sections %1 and %2 collide"_s.arg(other).arg(section);
        }
        inks.append({section, ink});
    }
    return {};
}

Preset sectionOf(const Generator &generator)
{
    const QJsonObject values = valuesFor(generator.fields(), presetValues(generator).first());
    return {.generator = &generator, .values = generator.forMixedPage(values)};
}

} // namespace

#define WS_EACH_SPECIMEN(specimen)                                                                 \
    QFETCH(const QString, id);                                                                     \
    const QList<Specimen> specimens = specimensOf(generatorNamed(id));                             \
    QVERIFY2(!specimens.isEmpty(), "Most of the random settings were refused.");                   \
    for (const Specimen &specimen : specimens) // NOLINT(bugprone-macro-parentheses)

#define WS_NO_FAULT(fault, specimen)                                                               \
    do {                                                                                           \
        const QString found = (fault);                                                             \
        QVERIFY2(found.isEmpty(), qUtf8Printable((specimen).name + u": "_s + found));              \
    } while (false)

class DocumentsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void savedAndReopened_data() { addGeneratorRows(); }
    void savedAndReopened()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"a.wssheet"_s);
        WS_EACH_SPECIMEN(specimen)
        {
            // With other seeds, so that only the questions can give the same pages.
            Worksheet exact = exactWorksheet(specimen.worksheet.recipe, specimen.job);
            ++exact.dealings[0].seed;
            WS_VERIFY_OK(writeWorksheet(path, exact));
            const auto opened = openWorksheet(path, 99);
            WS_VERIFY_OK(opened);
            const auto job = jobOf(opened->worksheet);
            WS_VERIFY_OK(job);
            QVERIFY2(firstAndLastLeaf(*job) == firstAndLastLeaf(specimen.job),
                     qPrintable(specimen.name));
            QCOMPARE(job->sheets()[0].exercise->content(),
                     specimen.job.sheets()[0].exercise->content());
        }
    }

    void everyQuestionCanBeHit_data() { addGeneratorRows(); }
    void everyQuestionCanBeHit()
    {
        WS_EACH_SPECIMEN(specimen)
        {
            if (specimen.job.leaves().size() < 20)
                WS_NO_FAULT(pointingFault(specimen.job), specimen);
        }
    }

    void aChangeLeavesTheRest_data() { addGeneratorRows(); }
    void aChangeLeavesTheRest()
    {
        WS_EACH_SPECIMEN(specimen)
        {
            const Questions &before = specimen.questions();
            if (before.isEmpty())
                continue;
            const QuestionPlace place{0, 0, static_cast<int>(before.size() / 2)};
            const auto changed = [&](const Dealings &dealings) {
                return jobOf({specimen.worksheet.recipe, dealings});
            };

            const auto fewer = changed(without(specimen.job, place));
            WS_VERIFY_OK(fewer);
            Questions expected = before;
            expected.removeAt(place.question);
            QVERIFY(questionsOf(*fewer) == expected);
            WS_NO_FAULT(jobFault(*fewer), specimen);

            if (canMove(specimen.job, place, place.question - 1)) {
                const auto moved = changed(withMove(specimen.job, place, place.question - 1));
                WS_VERIFY_OK(moved);
                QVERIFY(questionsOf(*moved)[place.question - 1] == before[place.question]);
                WS_NO_FAULT(jobFault(*moved), specimen);
            }

            const auto another = withAnother(specimen.job, place, 5);
            if (!another) {
                QCOMPARE(another.error().cause, Error::Cause::BadSetting);
                continue;
            }
            const auto replaced = changed(*another);
            WS_VERIFY_OK(replaced);
            Questions after = questionsOf(*replaced);
            QVERIFY(!topicsOf(before).contains(after.takeAt(place.question).topic()));
            QVERIFY(after == expected);
            WS_NO_FAULT(jobFault(*replaced), specimen);
        }
    }

    void anUntouchedFormIsTaken_data() { addGeneratorRows(); }
    void anUntouchedFormIsTaken()
    {
        WS_EACH_SPECIMEN(specimen)
        {
            if (specimen.questions().isEmpty() || formOf(specimen.job, {}).fields.empty())
                continue;
            const auto edited = withEdit(specimen.job, {}, formOf(specimen.job, {}).values);
            WS_NO_FAULT(edited ? QString() : edited.error().message, specimen);
            const auto job = jobOf({specimen.worksheet.recipe, *edited});
            WS_VERIFY_OK(job);
            QStringList answers = questionsOf(*job).first().answers;
            QStringList expected = specimen.questions().first().answers;
            answers.sort();
            expected.sort();
            QCOMPARE(answers, expected);
            WS_NO_FAULT(jobFault(*job), specimen);
        }
    }

    void aKeptQuestionSurvivesNew_data() { addGeneratorRows(); }
    void aKeptQuestionSurvivesNew()
    {
        WS_EACH_SPECIMEN(specimen)
        {
            if (specimen.questions().isEmpty())
                continue;
            const Dealing kept = withKeep(specimen.job, {}, true).first();
            const auto job = jobOf({specimen.worksheet.recipe, {kept.renewed(1234)}});
            WS_NO_FAULT(job ? jobFault(*job) : job.error().message, specimen);
            QCOMPARE(questionsOf(*job).first().data, specimen.questions().first().data);
        }
    }

    void otherPaperKeepsTheQuestions_data() { addGeneratorRows(); }
    void otherPaperKeepsTheQuestions()
    {
        int made = 0;
        WS_EACH_SPECIMEN(specimen)
        {
            Worksheet exact = exactWorksheet(specimen.worksheet.recipe, specimen.job);
            const QJsonObject changes{
                {u"paper"_s, u"B5"_s}, {u"score_table"_s, true}, {u"points"_s, 20}};
            QVERIFY(!changeEntry(exact, 0, merged(valuesOf(exact.recipe), changes)));
            const auto job = jobOf(exact);
            if (!job) {
                QCOMPARE(job.error().cause, Error::Cause::BadSetting);
                continue;
            }
            ++made;
            QVERIFY(questionsOf(*job) == specimen.questions());
            WS_NO_FAULT(jobFault(*job), specimen);
        }
        QVERIFY(made * 2 > specimens.size());
    }

    void damagedDataIsRefused_data() { addGeneratorRows(); }
    void damagedDataIsRefused()
    {
        QFETCH(const QString, id);
        const QList<Specimen> specimens = specimensOf(generatorNamed(id));
        QVERIFY(!specimens.isEmpty());
        const Specimen &specimen = specimens.first();
        if (specimen.questions().isEmpty())
            return;
        for (const QJsonValue &junk : {QJsonValue(), QJsonValue(-1), QJsonValue(QJsonObject()),
                                       QJsonValue(QJsonArray{1e9, true, QJsonArray()})}) {
            Worksheet exact = exactWorksheet(specimen.worksheet.recipe, specimen.job);
            exact.dealings[0].held.first().dealt.questions.first().data = junk;
            QVERIFY(!jobOf(exact));
        }
    }

    void anyTwoShareAPage_data() { addGeneratorRows(); }
    void anyTwoShareAPage()
    {
        QFETCH(const QString, id);
        for (const Generator *other : catalogue()) {
            const Workbook book{
                {{u"layout"_s, u"flow"_s}, {u"cover"_s, false}, {u"one_page"_s, true}},
                {{sectionOf(generatorNamed(id))}, {sectionOf(*other)}}};
            const auto job = jobOf(freshWorksheet(book, 3));
            WS_VERIFY_OK(job);
            const Specimen pair{id + u" with "_s + other->id(), {}, *job};
            WS_NO_FAULT(jobFault(*job), pair);
            WS_NO_FAULT(pointingFault(*job), pair);
            WS_NO_FAULT(sectionCollision(job->sheets()[0].exercise->page(0)), pair);
            QVERIFY2(leavesOf(*job, Part::Sheets).size() == 1, qPrintable(pair.name));
            const QString words = wordsOn(job->page(0));
            QVERIFY2(words.contains(u"\nA. ") && words.contains(u"\nB. "), qUtf8Printable(words));
        }
    }

    void everyPresetCanBeASection_data() { addGeneratorRows(); }
    void everyPresetCanBeASection()
    {
        QFETCH(const QString, id);
        const Generator &generator = generatorNamed(id);
        for (int index = 0; const QJsonObject &preset : presetValues(generator)) {
            const Preset section{.generator = &generator,
                                 .values = valuesFor(generator.fields(), preset)};
            const Workbook book{{{u"layout"_s, u"flow"_s}, {u"cover"_s, false}}, {{section}}};
            const auto job = jobOf(freshWorksheet(book, 3));
            const QString fault = job ? jobFault(*job) : job.error().message;
            QVERIFY2(fault.isEmpty(), qUtf8Printable(u"preset %1: %2"_s.arg(index).arg(fault)));
            ++index;
        }
    }
};

WS_TEST(DocumentsTest)

} // namespace ws::test

#include "test_documents.moc"
