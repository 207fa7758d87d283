// The teacher's own settings: constraints, repeats, spread and refusals.
#include "core/generators/arithmetic/arithmetic.h"
#include "core/settings/values.h"
#include "tests/generators/arithmetic/oracle.h"
#include "tests/support/sheets.h"
#include "tests/support/test.h"

#include <algorithm>
#include <array>

namespace ws::test::sums {
namespace {

/// From settings as the command line takes them, with spaces between.
Result<ExercisePtr> sheetWith(const QString &settings, Seed seed = 1)
{
    const Fields fields = arithmetic::generator().fields();
    Result<QJsonObject> values = defaultValues(fields);
    for (const QString &setting : settings.split(u' ')) {
        values =
            withSetting(fields, *values, setting.section(u'=', 0, 0), setting.section(u'=', 1));
        if (!values)
            return values.error();
    }
    return generate(arithmetic::generator(), *values, seed);
}

QList<Printed> questionsWith(const QString &settings, Seed seed = 1)
{
    const auto sheet = sheetWith(settings, seed);
    if (!sheet)
        qFatal("%s", qUtf8Printable(sheet.error().message));
    return questionsOf(**sheet);
}

QSet<QString> factsOf(const QList<Printed> &questions)
{
    QSet<QString> facts;
    for (const Printed &question : questions)
        facts.insert(question.filled());
    return facts;
}

/// Every two-number fact within `max`, by trying them all.
QSet<QString> allFacts(int max, const QString &carry)
{
    QSet<QString> facts;
    for (int a = 1; a <= max; ++a) {
        for (int b = 1; b <= max; ++b) {
            for (const auto &[sign, result] : {std::pair{u'+', a + b},
                                               {u'−', a - b},
                                               {u'×', a * b},
                                               {u'÷', a % b == 0 ? a / b : 0}}) {
                const Step step{{a}, sign, {b}, {result}};
                const bool wrongCarry = (sign == u'+' || sign == u'−')
                                        && carry == (regroups(step) ? u"never" : u"always");
                if (result > 0 && result <= max && !isTrivial(step) && !wrongCarry)
                    facts.insert(u"%1 %2 %3 = %4"_s.arg(a).arg(QChar(sign)).arg(b).arg(result));
            }
        }
    }
    return facts;
}

} // namespace

class CustomTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void thePoolIsUsedUpExactlyBeforeAnyRepeat()
    {
        for (const int max : {10, 20, 45}) {
            for (const QString &carry : {u"any"_s, u"always"_s, u"never"_s}) {
                const QSet<QString> pool = allFacts(max, carry);
                const auto sheet =
                    sheetWith(u"operators=+-*/ max=%1 carry=%2 count=%3"_s.arg(max).arg(carry).arg(
                        pool.size()));
                WS_VERIFY_OK(sheet);
                QCOMPARE(factsOf(questionsOf(**sheet)), pool);
                QCOMPARE((*sheet)->warnings(), QStringList());
            }
        }
    }

    void repeatsAreEvenApartAndAnnounced()
    {
        for (Seed seed = 0; seed < 10; ++seed) {
            const auto sheet = sheetWith(u"skill=carry_20 count=100 blank=mixed"_s, seed);
            WS_VERIFY_OK(sheet);
            QCOMPARE((*sheet)->warnings().filter(u"Only 36 different"_s).size(), 1);
            QHash<QString, QList<int>> uses;
            for (int at = 0; const Printed &question : questionsOf(**sheet))
                uses[question.filled()].append(at++);
            QCOMPARE(uses.size(), 36);
            for (const QList<int> &places : std::as_const(uses)) {
                QVERIFY(places.size() == 2 || places.size() == 3);
                for (qsizetype i = 1; i < places.size(); ++i)
                    QVERIFY(places[i] - places[i - 1] >= 18);
            }
        }
    }

    void sectionsDoNotRepeatEachOther()
    {
        const QString two =
            u"skill=carry_20 count=18 sections.1.skill=carry_20 sections.1.count="_s;
        QCOMPARE(factsOf(questionsWith(two + u"18"_s)).size(), 36);
        const auto crowded = sheetWith(two + u"19"_s);
        WS_VERIFY_OK(crowded);
        QVERIFY((*crowded)->warnings().value(0).startsWith(u"Section 2: Too few"));
    }

    void easyAndHarderSectionsShareASheet()
    {
        const QList<Printed> questions = questionsWith(
            u"max=20 count=80 sections.1.count=20 sections.1.result_min=21 sections.2.count=4 "
            u"sections.2.form=columns"_s);
        QCOMPARE(questions.size(), 104);
        for (int i = 0; i < 100; ++i)
            QCOMPARE(questions[i].answers[0].toInt() > 20, i >= 80);
    }

    void resultsAreSpreadOverTheRange()
    {
        for (const QString &sign : {u"+"_s, u"-"_s, u"*"_s}) {
            std::array<int, 5> fifths{};
            for (const Printed &question :
                 questionsWith(u"max=10000 count=1000 operators="_s + sign))
                ++fifths.at((question.answers[0].toInt() - 1) / 2000);
            QVERIFY(std::ranges::min(fifths) > 150 && std::ranges::max(fifths) < 250);
        }
    }

    void operationsHaveEqualShares()
    {
        QHash<QChar, int> shares;
        for (const Printed &question : questionsWith(u"operators=+-*/"_s))
            ++shares[question.steps()[0].sign];
        QCOMPARE(shares.values(), (QList{25, 25, 25, 25}));
    }

    void constraintsHoldInEveryStep_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<int>("max");
        QTest::addColumn<QString>("carry");
        for (const int operands : {2, 3, 4}) {
            for (const int max : {20, 1000, 1'000'000}) {
                for (const QString &carry : {u"always"_s, u"never"_s}) {
                    QTest::addRow("%d %d %s", operands, max, qPrintable(carry))
                        << u"operands=%1 max=%2 carry=%3"_s.arg(operands).arg(max).arg(carry) << max
                        << carry;
                }
            }
        }
    }

    void constraintsHoldInEveryStep()
    {
        QFETCH(QString, settings);
        QFETCH(int, max);
        QFETCH(QString, carry);
        const auto questions =
            questionsWith(settings + u" operators=+-*/ brackets=any blank=mixed count=100"_s);
        QCOMPARE(factsOf(questions).size(), 100);
        for (const Printed &question : questions) {
            QCOMPARE(faultOf(question), QString());
            for (const Step &step : question.steps()) {
                QVERIFY2(!isTrivial(step), qUtf8Printable(question.text));
                QCOMPARE(step.result.bottom, 1);
                QVERIFY(std::max({step.a.top, step.b.top, step.result.top}) <= max);
                if (step.sign == u'+' || step.sign == u'−')
                    QCOMPARE(regroups(step), carry == u"always");
            }
        }
    }

    void rangesTablesAndTensAreKept()
    {
        for (const Printed &question : questionsWith(
                 u"operators=+-*/ first_min=30 first_max=60 others_min=2 others_max=9 result_min=8 "
                 u"result_max=70"_s)) {
            const Step step = question.steps()[0];
            QVERIFY(step.a.top >= 30 && step.a.top <= 60 && step.b.top >= 2 && step.b.top <= 9);
            QVERIFY(step.result.top >= 8 && step.result.top <= 70);
        }
        QSet<QString> sevens;
        for (int n = 2; n <= 9; ++n) {
            sevens += {u"7 × %1 = %2"_s.arg(n).arg(7 * n), u"%1 × 7 = %2"_s.arg(n).arg(7 * n),
                       u"%2 ÷ 7 = %1"_s.arg(n).arg(7 * n), u"%2 ÷ %1 = 7"_s.arg(n).arg(7 * n)};
        }
        QCOMPARE(factsOf(questionsWith(u"operators=*/ tables=7"_s)), sevens);
        for (const Printed &question : questionsWith(u"operators=+-*/ whole_tens=true max=500"_s)) {
            const Step step = question.steps()[0];
            QCOMPARE(step.a.top % 10, 0);
            QVERIFY(step.b.top % 10 == 0 || step.sign == u'×' || step.sign == u'÷');
        }
    }

    void aFixedFactorGivesItsWholePool()
    {
        const QString settings =
            u"operators=* max=1000000 others_min=997 others_max=997 count=1002"_s;
        QCOMPARE(factsOf(questionsWith(settings)).size(), 1002);
    }

    void aMissingOperandWithARemainderIsWhole()
    {
        for (const Printed &question :
             questionsWith(u"operators=/ remainder=always blank=operand"_s)) {
            QCOMPARE(faultOf(question), QString());
            QVERIFY(question.text.contains(u"……")
                    && question.text.indexOf(u'?') < question.text.indexOf(u'='));
            QVERIFY(question.answers.size() == 1 && question.answers[0].toInt() > 0);
        }
    }

    void trivialProblemsComeOnRequestWithOneAnswer()
    {
        const QString settings = u"operators=+-*/ max=6 trivial=true blank=operand count=200"_s;
        const QSet<QString> facts = factsOf(questionsWith(settings));
        QVERIFY(facts.contains({u"5 + 0 = 5"_s, u"4 − 4 = 0"_s, u"0 × 3 = 0"_s, u"0 × 0 = 0"_s,
                                u"6 ÷ 1 = 6"_s, u"0 ÷ 2 = 0"_s}));
        for (const Printed &question :
             questionsWith(settings) + questionsWith(settings + u" operands=3 brackets=any"_s))
            QCOMPARE(faultOf(question), QString());
    }

    void blanksAndComparisonsAreMixed()
    {
        QSet<qsizetype> places;
        for (const Printed &question : questionsWith(u"blank=mixed"_s))
            places.insert(question.text.split(u' ').indexOf(u"?"));
        QCOMPARE(places, (QSet<qsizetype>{0, 2, 4}));
        QHash<QString, int> relations;
        for (const Printed &question : questionsWith(u"form=compare max=20 count=90"_s)) {
            QCOMPARE(faultOf(question), QString());
            QVERIFY(question.text.section(u' ', -1).toInt() <= 20);
            ++relations[question.answers[0]];
        }
        QVERIFY(relations.size() == 3 && std::ranges::min(relations.values()) >= 20);
    }

    void conflictsAreNamed_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("named");
        const auto row = [](const char *settings, const char *named) {
            QTest::newRow(settings) << QString::fromUtf8(settings) << QString::fromUtf8(named);
        };
        row("carry=always max=5", "within 5 needs a carry");
        row("carry=never operators=+ first_min=9 first_max=9 others_max=9", "“Carrying”");
        row("result_min=200", "“Result from”");
        row("first_min=50 first_max=40", "“First number from”");
        row("others_min=101", "“Other numbers from”");
        row("operators=+ operands=3 brackets=always", "“Brackets”");
        row("whole_tens=true max=15", "“Whole tens”");
        row("operators=* tables=9 max=12", "times tables");
        row("operators=/ remainder=always max=4", "“Remainders”");
        row("operators=* max=3", "“Very easy problems”");
        row("operators=* form=bond", "“Number bonds”");
        row("operands=3 form=columns", "“In columns, set out”");
        row("skill=reduce form=columns", "“Reducing to lowest terms”");
        row("operators=* max=1000000 result_min=999983 result_max=999983", "“Result from”");
        row("sections.1.carry=always sections.1.max=5", "Section 2");
        row("skill=typed", "Type or paste");
    }

    void conflictsAreNamed()
    {
        QFETCH(QString, settings);
        QFETCH(QString, named);
        const auto sheet = sheetWith(settings);
        QVERIFY(!sheet);
        QCOMPARE(sheet.error().cause, Error::Cause::BadSetting);
        QVERIFY2(sheet.error().message.contains(named), qUtf8Printable(sheet.error().message));
    }

    void whatIsLeftOutIsAnnounced()
    {
        const auto noProducts = sheetWith(u"operators=+* max=3 count=3"_s);
        WS_VERIFY_OK(noProducts);
        QVERIFY((*noProducts)->warnings().value(0).contains(u"No problem with ×"));
        const auto cut = sheetWith(u"operators=* tables=12 count=5"_s);
        WS_VERIFY_OK(cut);
        QVERIFY((*cut)->warnings().value(0).contains(u"table of 12"));
    }

    void oneSeedGivesOneSheet()
    {
        const auto textsFor = [](Seed seed) { return factsOf(questionsWith(u"count=20"_s, seed)); };
        QCOMPARE(textsFor(7), textsFor(7));
        QVERIFY(textsFor(7) != textsFor(8));
    }
};

WS_TEST(CustomTest)

} // namespace ws::test::sums

#include "custom_test.moc"
