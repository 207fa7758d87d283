// Problems as questions: replaced, edited, saved, and set among other sections.
#include "core/generators/arithmetic/arithmetic.h"
#include "core/generators/composition.h"
#include "core/page/marks.h"
#include "core/settings/values.h"
#include "core/store/presets.h"
#include "tests/generators/arithmetic/oracle.h"
#include "tests/support/test.h"

#include <QRegularExpression>

namespace ws::test::sums {
namespace {

const Generator &drills()
{
    return arithmetic::generator();
}

/// Has no questions if the settings are refused.
Section dealtSection(QJsonObject values, bool mixed = false)
{
    values.remove(u"title");
    Section made{&drills(), *checkedValues(drills().fields(), values)};
    if (const auto dealt =
            drills().deal(made.values, {.seed = 1, .area = a4Area(), .mixed = mixed}))
        made.dealt = *dealt;
    return made;
}

Section dealtPart(const QJsonObject &part, bool mixed = false)
{
    return dealtSection({{u"sections"_s, QJsonArray{part}}}, mixed);
}

Section typedPart(const QString &problems, const QString &form = u"usual"_s)
{
    return dealtPart({{u"skill"_s, u"typed"_s}, {u"problems"_s, problems}, {u"form"_s, form}});
}

Result<Question> anotherFor(const Section &section, qsizetype index, Seed seed = 1)
{
    const Questions &all = section.dealt.questions;
    return drills().another(section.values, all.value(index), topicsOf(all), {seed, a4Area()});
}

Result<Question> editedTo(const Section &section, const QString &text, qsizetype index = 0)
{
    return drills().edited(section.values, section.dealt.questions.value(index),
                           {{u"problem"_s, text}}, {});
}

Printed printed(const Question &question)
{
    return {question.text, question.answers};
}

QString operationsIn(const Question &question)
{
    static const QRegularExpression others(u"[^+−×÷…]"_s);
    return QString(question.text).remove(others);
}

double largestTypePt(const Drawing &page)
{
    double size = 0;
    forEachMark(page, Side::Sheet, {.text = [&](const TextItem &item, const Placing &) {
                    size = std::max(size, item.font.sizeMm / mmPerPoint);
                }});
    return size;
}

} // namespace

class QuestionsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyPresetGivesSoundReplacements()
    {
        const auto presets = builtInPresets(drills());
        WS_VERIFY_OK(presets);
        int replaced = 0;
        for (const Preset &preset : *presets) {
            Section section = dealtSection(preset.values);
            Questions &all = section.dealt.questions;
            const auto other = anotherFor(section, all.size() - 1);
            if (!other) {
                QVERIFY(other.error().message.contains(u"no other"));
                continue;
            }
            ++replaced;
            QVERIFY(!topicsOf(all).contains(other->topic()));
            all.last() = *other;
            const auto sheet = Composition::make({section}, {a4Area()});
            WS_VERIFY_OK(sheet);
            const Printed last = questionsOf(**sheet).last();
            QCOMPARE(last.filled(), printed(*other).filled());
            const QString skill =
                section.values.value(u"sections")[other->part][u"skill"].toString();
            const auto taskFault = faultOfTask(last, skill);
            QCOMPARE(taskFault ? *taskFault : faultWithWorking(last), QString());
        }
        QVERIFY(replaced > presets->size() * 3 / 4);
    }

    void aReplacementKeepsTheOperationAndTheRules()
    {
        const Section section =
            dealtPart({{u"operators"_s, QJsonArray{u"+"_s, u"-"_s, u"*"_s, u"/"_s}},
                       {u"max"_s, 50},
                       {u"count"_s, 40},
                       {u"blank"_s, u"operand"_s}});
        QCOMPARE(section.dealt.questions.size(), 40);
        for (int index = 0; index < 40; ++index) {
            const auto other = anotherFor(section, index, index);
            WS_VERIFY_OK(other);
            QCOMPARE(operationsIn(*other), operationsIn(section.dealt.questions[index]));
            QVERIFY(other->text.indexOf(u'?') < other->text.indexOf(u'='));
            const Step step = printed(*other).steps().first();
            QVERIFY(std::max({step.a.top, step.b.top, step.result.top}) <= 50);
        }
    }

    void aReplacedComparisonIsANewSumWithAnyAnswer()
    {
        const Section section =
            dealtPart({{u"skill"_s, u"add_10"_s}, {u"form"_s, u"compare"_s}, {u"count"_s, 30}});
        const auto sumOf = [](const Question &question) {
            return question.text.section(u'?', 0, 0);
        };
        QSet<QString> answers;
        for (int seed = 0; seed < 30; ++seed) {
            const auto other = anotherFor(section, 0, seed);
            WS_VERIFY_OK(other);
            QCOMPARE(faultOf(printed(*other)), QString());
            for (const Question &question : section.dealt.questions)
                QVERIFY(sumOf(question) != sumOf(*other));
            answers.insert(other->answers.first());
        }
        QCOMPARE(answers.size(), 3);
    }

    void theLastFactIsFoundAndThenThereIsNone()
    {
        // 45 pairs of numbers from 1 add up to 10 or less, and 20 more have one 0.
        WS_VERIFY_OK(anotherFor(dealtPart({{u"skill"_s, u"add_10"_s}, {u"count"_s, 64}}), 0));
        const auto none = anotherFor(dealtPart({{u"skill"_s, u"add_10"_s}, {u"count"_s, 65}}), 0);
        QVERIFY(!none && none.error().message == noOtherQuestion().message);
        const auto typed = anotherFor(typedPart(u"3x4"_s), 0);
        QVERIFY(!typed && typed.error().message.contains(u"typed these problems"));
    }

    void anEditIsWorkedOutAgain_data()
    {
        QTest::addColumn<QString>("form");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char *form, const char *typed, const char *outcome) {
            QTest::addRow("%s %s", form, typed)
                << QString::fromUtf8(form) << QString::fromUtf8(typed)
                << QString::fromUtf8(outcome);
        };
        row("line", "7+_=10", "7 + 3 = 10");
        row("line", "17÷5", "17 ÷ 5 = 3 …… 2");
        row("line", "1/2+1/3", "1/2 + 1/3 = 5/6");
        row("columns", "470+280", "470 + 280 = 750");
        row("compare", "3+4○8", "3 + 4 < 8");
        row("line", " ", "Type one problem, such as 7+_=10.");
        row("line", "1+1;2+2", "Type one problem, such as 7+_=10.");
        row("line", "3-4", "It goes below zero.");
        row("line", "3+4=8", "It is not true. Leave its answer out.");
        row("compare", "3+4", "It cannot take the form “Comparing”.");
        row("bond", "3x4", "It cannot take the form “Number bonds”.");
    }

    void anEditIsWorkedOutAgain()
    {
        QFETCH(QString, form);
        QFETCH(QString, typed);
        QFETCH(QString, outcome);
        const auto edited = editedTo(dealtPart({{u"form"_s, form}, {u"count"_s, 1}}), typed);
        QCOMPARE(edited ? printed(*edited).filled() : edited.error().message, outcome);
    }

    void theFormShowsWhatCouldBeTyped()
    {
        const auto presets = builtInPresets(drills());
        WS_VERIFY_OK(presets);
        for (const Preset &preset : *presets) {
            const Section section = dealtSection(preset.values);
            for (int index = 0; const Question &question : section.dealt.questions) {
                const QuestionForm form = drills().formOf(section.values, question);
                if (question.data.isString()) {
                    const QString text = form.values[u"problem"].toString();
                    QVERIFY(*editedTo(section, text, index) == question);
                    // The space makes it be read afresh.
                    const auto again = editedTo(section, text + u' ', index);
                    WS_VERIFY_OK(again);
                    QCOMPARE(again->text, question.text);
                    QCOMPARE(again->answers.size(), question.answers.size());
                    for (qsizetype at = 0; at < question.answers.size(); ++at)
                        QCOMPARE(valueOf(again->answers[at]), valueOf(question.answers[at]));
                }
                ++index;
            }
        }
    }

    void savedDataIsReadForEver()
    {
        Section section = dealtPart({{u"count"_s, 1}});
        for (const QString &data :
             {u"7 + ?8 = 15"_s, u"17 ÷ 5 = ?3 …… ?2"_s, u"1_1/2 ?> 3/4"_s,
              u"( 1.5 − 1 ) × 80% = ?0.4"_s, u"340 cm = ?3 m ?40 cm"_s, u"1/8 = ?12.5 %"_s,
              u"7.5 ÷ 0.9 = ?25/3"_s, u"7 ?+ 3 = 10"_s, u"12 : 18 = ?2 : ?3"_s}) {
            section.dealt.questions[0].data = data;
            const auto sheet = Composition::make({section}, {a4Area()});
            WS_VERIFY_OK(sheet);
            QCOMPARE(questionsOf(**sheet).first().filled().remove(u' '),
                     QString(data).remove(u'?').remove(u' '));
        }
    }

    void savedDataOfEveryKindIsReadForEver()
    {
        Section section = dealtPart({{u"count"_s, 1}});
        const QMap<QString, QString> answers{{u"3 · ?x=5 + 5 = 20"_s, u"5"_s},
                                             {u"2.996 ≈0.01 ?3.00"_s, u"3.00"_s},
                                             {u"398 + 203 ≈ ?600"_s, u"600"_s},
                                             {u"7.5 ÷ 0.9 = ?25/3…"_s, u"8.333…"_s}};
        for (auto saved = answers.begin(); saved != answers.end(); ++saved) {
            section.dealt.questions[0].data = saved.key();
            const auto sheet = Composition::make({section}, {a4Area()});
            WS_VERIFY_OK(sheet);
            QCOMPARE(questionsOf(**sheet).first().answers, QStringList{*saved});
        }
    }

    void whatIsTypedSurvivesSaving()
    {
        const Section section = typedPart(
            u"4/1÷8+1/4; 0 2/2+1/2; 0.000001x0.001; 12.5%; _=3+4; 3÷5=_……_; 999999999999÷512.0; 3+4=5+2"_s);
        QCOMPARE(section.dealt.questions.size(), 8);
        const auto sheet = Composition::make({section}, {{400, 300}});
        WS_VERIFY_OK(sheet);
        for (int index = 0; const Printed &problem : questionsOf(**sheet))
            QCOMPARE(problem.filled(), printed(section.dealt.questions[index++]).filled());
    }

    void damagedDataIsRefused()
    {
        Section section = dealtPart({{u"count"_s, 1}});
        const QStringList damaged =
            u"|=|?=|7 + 8|7 + 8 = 15|7 + 8 = ?16|7 + 8 ?< 15|2 ?+ 2 = 4|?7 + ?8 = 15|0 × ?8 = 0|"
            "7 + = ?7|( 7 + 8 = ?15|7 + 8 = ?15 = 15|7 − 8 + 2 = ?1|7 ÷ 0 = ?0|1/0 = ?1|-1 + 2 = "
            "?1|"
            "17 ÷ 5 = ?2 …… ?7|3 ÷ ?5 = 0 …… 3|3 m = ?30 cm|3 kg = ?3000 mm|3 m = 300 cm|m = m|"
            "340 cm = ?2 m ?140 cm|3 m + 1 = ?4|0.0000000001 + 1 = ?1|99999999999999999999 = ?1|"
            "2 · 3 = ?6|3 · ?x=4 = 15|?x=5 + 1 = ?6|1 ÷ 4 = ?1/4…|2.996 ≈0.01 ?3|2.5 ≈7 ?0|12 : 18 "
            "= ?4 : ?6|"
            "9999999999999999_1/9999999999999999 = ?1"_s.split(u'|');
        for (const QString &data : damaged + QStringList{u"( "_s.repeated(100'000)}) {
            section.dealt.questions[0].data = data;
            const auto set = drills().set(section.values, section.dealt.questions, {a4Area()});
            QVERIFY2(!set, qUtf8Printable(data.left(40)));
            QCOMPARE(set.error().message, damagedQuestion().message);
            QVERIFY(!anotherFor(section, 0) && !editedTo(section, u"1+1"_s));
        }

        Questions fraction = typedPart(u"1/2+1/3"_s).dealt.questions;
        QVERIFY(!drills().set(dealtPart({{u"form"_s, u"columns"_s}}).values, fraction, {a4Area()}));
        fraction[0].part = 1;
        QVERIFY(!drills().set(section.values, fraction, {a4Area()}));
    }

    void scrambledDataNeverGivesAWrongKey()
    {
        Section section = typedPart(u"(3+4)x2; 17÷5; 1/2+_=3/4; 2.5○3; _÷4=3……1"_s);
        const Questions good = section.dealt.questions;
        const QStringList words =
            u"0 1 2 3 ?0 ?1 ?2 ?3 1/2 + − × ÷ ( ) = ?= ?< ?> …… m %"_s.split(u' ');
        Random random(1);
        for (int trial = 0; trial < 5000; ++trial) {
            Question question = random.pick(good);
            QStringList data = question.data.toString().split(u' ');
            for (int changes = random.between(1, 3); changes > 0; --changes)
                data[random.below(data.size())] = random.pick(words);
            question.data = data.join(u' ');
            section.dealt.questions = {question};
            if (const auto sheet = Composition::make({section}, {a4Area()})) {
                const QString statement = questionsOf(**sheet).first().filled();
                QVERIFY2(isTrue(statement), qUtf8Printable(statement));
            }
        }
    }

    void partsAreNumberedWithTheirMarks()
    {
        const QJsonArray parts{
            QJsonObject{{u"skill"_s, u"add_10"_s}, {u"count"_s, 2}, {u"points"_s, 4}},
            QJsonObject{{u"count"_s, 2}, {u"heading"_s, u"Try these"_s}},
            QJsonObject{{u"count"_s, 2}, {u"form"_s, u"columns"_s}, {u"points"_s, 6}}};
        Section section = dealtSection({{u"sections"_s, parts}});
        const auto headings = [&] {
            const auto sheet = Composition::make({section}, {a4Area()});
            return texts((*sheet)->page(0), Side::Sheet).filter(u". "_s).join(u'|');
        };
        QCOMPARE(headings(),
                 u"A. Adding within 10 (4 marks)|B. Try these|C. Work in columns. (6 marks)"_s);
        section.dealt.questions.remove(0, 2);
        QCOMPARE(headings(), u"A. Try these|B. Work in columns. (6 marks)"_s);
    }

    void marksAreFittedOnThePageToo()
    {
        const QJsonObject part{{u"points"_s, 50}};
        for (const QJsonArray &parts : {QJsonArray{part}, QJsonArray{part, part}}) {
            for (int height = 200; height < 212; ++height) {
                const auto sheet =
                    generate(drills(), {{u"sections"_s, parts}}, 1, QSizeF(180, height));
                WS_VERIFY_OK(sheet);
                QCOMPARE((*sheet)->pageCount(), 1);
            }
        }
    }

    void aMixedPageGetsAModestShare()
    {
        const Section open = dealtPart({}, true);
        QCOMPARE(open.dealt.questions.size(), 20);
        QCOMPARE(open.dealt.warnings, QStringList());
        QCOMPARE(dealtPart({{u"count"_s, 50}}, true).dealt.questions.size(), 50);

        const auto presets = builtInPresets(drills());
        WS_VERIFY_OK(presets);
        for (const Preset &preset : *presets) {
            const Section section =
                dealtSection(drills().forMixedPage(dealtSection(preset.values).values), true);
            const auto sheet = Composition::make({section}, {a4Area(), true});
            WS_VERIFY_OK(sheet);
            QCOMPARE((*sheet)->pageCount(), 1);
            const QList<QuestionTag> tags = questionTags((*sheet)->page(0));
            // A review may take more, since each of its parts keeps about a row.
            const qsizetype parts = section.values[u"sections"].toArray().size();
            QVERIFY2(tags.last().box.bottom() < a4Area().height() / 2
                         || (parts > 1 && tags.size() <= 5 * parts),
                     qPrintable(preset.id));
        }
    }

    void tighteningStopsAtTheFloors_data()
    {
        QTest::addColumn<QString>("skill");
        QTest::addColumn<int>("size");
        QTest::addColumn<int>("floor");
        QTest::newRow("grade 1") << u"carry_20"_s << 24 << 16;
        QTest::newRow("grade 3") << u"multiply_mentally"_s << 24 << 14;
        QTest::newRow("grade 5") << u"decimal_divide_mentally"_s << 24 << 12;
        QTest::newRow("custom") << u"custom"_s << 24 << 16;
        QTest::newRow("never larger") << u"carry_20"_s << 11 << 11;
    }

    void tighteningStopsAtTheFloors()
    {
        QFETCH(QString, skill);
        QFETCH(int, size);
        QFETCH(int, floor);
        const QJsonObject part{{u"skill"_s, skill}, {u"count"_s, 10}};
        const Section section =
            dealtSection({{u"sections"_s, QJsonArray{part}}, {u"type_size"_s, size}});
        const auto set =
            drills().set(section.values, section.dealt.questions, {a4Area(), false, 1});
        WS_VERIFY_OK(set);
        const Block &block = set->runs.front().blocks.front();
        Drawing drawing;
        block.draw(drawing, block.size.width());
        QCOMPARE(largestTypePt(drawing), static_cast<double>(floor));
        QVERIFY(block.size.height() >= 9);
    }
};

WS_TEST(QuestionsTest)

} // namespace ws::test::sums

#include "questions_test.moc"
